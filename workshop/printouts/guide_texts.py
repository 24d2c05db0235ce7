"""The words of the guide that suit any board. Those for the breadboard are in build_texts.py."""

TEXTS = {
    "it": {
        "build": "Guida per costruire la tua console: {board}",
        "rescue": "Pronto soccorso: cerca qui quello che vedi",
        "pico pins": "I numeri piccoli contano i piedini: da 1 a 20 scendono a sinistra, da 21 a "
        "40 risalgono a destra, se la presa USB è in alto.",
        "other pins": "Segui i nomi stampati sulla scheda, non l'ordine del disegno. D5 o GP5 può "
        "essere scritto 5, e 3V3 può essere scritto 3V. Tutti i GND vanno allo stesso piedino.",
        "outline": "La scheda è vista dall'alto, con la presa USB in su. I numeri nei cerchi sono "
        "i passi. Sulla scheda D5 o GP5 può essere scritto 5, e 3V3 può essere scritto 3V.",
        "short edge": "I piedini del lato corto non possono stare in una breadboard, che li "
        "unirebbe: usa fili con la presa femmina.",
        "batteries": "Pile, se vuoi: tre AA o AAA. Il + passa per un interruttore e un diodo "
        "Schottky (striscia verso la scheda) e va a VSYS, piedino 39. Il – va a GND.",
        "see": "Che cosa devi vedere",
        "shows": "Devi leggere «{words}».",
        "else": "Non è così? Stacca l'USB e guarda il pronto soccorso, all'ultima pagina.",
    },
    "en": {
        "build": "Guide to building your handheld: {board}",
        "rescue": "Rescue card: look for what you see",
        "pico pins": "The small numbers count the legs: with the USB socket at the top, 1 to 20 "
        "run down the left, and 21 to 40 back up the right.",
        "other pins": "Follow the names printed on the board, not the order in the picture. D5 or "
        "GP5 may be marked 5, and 3V3 may be marked 3V. Every GND goes to the same pin.",
        "outline": "This is the board from above, with the USB socket at the top. The numbers in "
        "circles are the steps. On the board, D5 or GP5 may be marked 5, and 3V3 may be marked 3V.",
        "short edge": "The pins on the short edge cannot go into a breadboard, which would join "
        "them: use wires with sockets.",
        "batteries": "Batteries, if you like: three AA or AAA. The + goes through a switch and a "
        "Schottky diode (stripe towards the board) to VSYS, leg 39. The – goes to GND.",
        "see": "What you should see",
        "shows": 'You should read "{words}".',
        "else": "Not so? Unplug the USB cable and look at the rescue card, on the last page.",
    },
}

LABELS = {
    "it": {
        "screen": "Schermo",
        "partner": "L'altra console",
        "UP": "Su",
        "DOWN": "Giù",
        "LEFT": "Sinistra",
        "RIGHT": "Destra",
        "A": "A",
        "B": "B",
        "PIEZO": "Cicalino",
        "GND": "GND di tutti i pezzi",
        "TX": "1 kΩ, poi l'RX dell'altra console",
        "RX": "Dal TX dell'altra console",
        "unused": "Non collegarlo!",
    },
    "en": {
        "screen": "Screen",
        "partner": "The other handheld",
        "UP": "Up",
        "DOWN": "Down",
        "LEFT": "Left",
        "RIGHT": "Right",
        "A": "A",
        "B": "B",
        "PIEZO": "Piezo",
        "GND": "GND of every part",
        "TX": "1 kΩ, then the other one's RX",
        "RX": "From the other one's TX",
        "unused": "Leave this one out!",
    },
}

STEPS = {
    "it": [
        "Stacca l'USB e le pile prima di toccare i fili.",
        "Collega lo schermo. Leggi i nomi sui suoi piedini: schermi che sembrano uguali hanno VCC "
        "e GND scambiati, e al contrario si bruciano!",
        "Collega ogni pulsante tra il suo piedino e GND, mai a 3V3. Non servono resistenze.",
        "Se vuoi i suoni, collega un cicalino piezo passivo tra il suo piedino e GND.",
        "Il cavo ha tre fili: il tuo TX va al suo RX, il suo TX al tuo RX, e GND a GND. Non unire "
        "mai le alimentazioni. Ognuno mette 1 kΩ sul proprio TX: senza, una scheda spenta prende "
        "corrente da RX.",
        "Dopo ogni passo, fai controllare i fili a un adulto.",
    ],
    "en": [
        "Unplug the USB cable and the batteries before you touch any wire.",
        "Connect the screen. Read the names on its pins: screens that look alike have VCC and GND "
        "swapped, and the wrong way round they burn out!",
        "Connect each button between its pin and GND, never to 3V3. It needs no resistor.",
        "For sound, connect a passive piezo between its pin and GND.",
        "The cable has three wires: your TX to their RX, their TX to your RX, and GND to GND. "
        "Never join the power pins. Each of you puts 1 kΩ in your own TX: without it, a board "
        "that is off draws current through RX.",
        "After each step, ask an adult to check your wires.",
    ],
}

MACROPAD_STEPS = {
    "it": [
        "Il MacroPad ha già schermo, tasti e altoparlante. Tienilo con lo schermo in alto, e conta "
        "i tasti da 1 a 12, riga per riga, da sinistra.",
        "Il 2 è Su, il 4 è Sinistra, il 6 è Destra e l'8 è Giù. In basso, il 10 è B e il 12 è A.",
        "Il cavo va nella presa STEMMA QT. Il filo blu (SDA) è il tuo TX e il giallo (SCL) è il "
        "tuo RX: il tuo blu va al suo giallo, il suo blu al tuo giallo, e nero a nero. Ognuno "
        "mette 1 kΩ sul proprio blu.",
        "NON collegare il filo rosso: porta corrente. Un cavo STEMMA QT intero non va bene, perché "
        "unisce i rossi e non incrocia gli altri.",
        "Fai controllare il cavo a un adulto. Poi accendi tenendo premuto B: parte il "
        "controllo della console.",
    ],
    "en": [
        "The MacroPad has its own screen, keys and speaker. Hold it with the screen at the top, "
        "and count the keys from 1 to 12, row by row, from the left.",
        "2 is Up, 4 is Left, 6 is Right and 8 is Down. In the bottom row, 10 is B and 12 is A.",
        "The cable goes in the STEMMA QT socket. The blue wire (SDA) is your TX and the yellow one "
        "(SCL) is your RX: your blue to their yellow, their blue to your yellow, and black to "
        "black. Each of you puts 1 kΩ in your own blue.",
        "Leave the red wire OUT: it carries power. A whole STEMMA QT cable will not do, because it "
        "joins the reds and does not cross the others.",
        "Ask an adult to check the cable. Then hold B as you switch on, for the self-test.",
    ],
}

# For each step: how to try it, and words that the screen then shows.
CHECKS = {
    "it": [
        (
            "Attacca l'USB. Lo schermo si accende e mostra il titolo. Se invece chiede la lingua, "
            "va bene lo stesso.",
            "Premi A",
        ),
        (
            "Tieni premuto B mentre attacchi l'USB. Quando vedi una cornice, lascialo. Premi A, "
            "poi i sei pulsanti uno alla volta.",
            "Funzionano tutti e sei",
        ),
        (
            "Rifai la prova del passo 2, poi premi A. Il cicalino suona una musichetta.",
            "Senti la musica?",
        ),
        (
            "Rifate insieme la prova del passo 3, poi premete A. Guardate tutti e due gli schermi.",
            "Sento l'altra console",
        ),
    ],
    "en": [
        (
            "Plug in the USB cable. The screen lights up and shows the title. If it asks for a "
            "language instead, that is right too.",
            "Press A",
        ),
        (
            "Plug in. If it asks for a language, choose English. Unplug, and hold B as you plug "
            "in again. Let go when you see a frame. Press A, then each of the six buttons.",
            "All six work",
        ),
        ("Do the test of step 2 again, then press A. The piezo plays.", "Do you hear a tune?"),
        (
            "Both of you do the test of step 3 again, then press A. Look at both screens.",
            "I hear the other one",
        ),
    ],
}
