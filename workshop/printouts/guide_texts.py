"""The words of the wiring and rescue card."""

TEXTS = {
    "it": {
        "build": "Costruisci la tua console: {board}",
        "rescue": "Qualcosa non va? Cerca qui quello che vedi",
        "pico pins": "I numeri contano i piedini. Guarda la scheda dall'alto, con la presa USB in "
        "su: da 1 a 20 scendono a sinistra, da 21 a 40 risalgono a destra.",
        "other pins": "Segui i nomi stampati sulla scheda, non l'ordine del disegno. D5 o GP5 può "
        "essere scritto 5, e 3V3 può essere scritto 3V. Tutti i GND vanno allo stesso piedino.",
        "batteries": "Pile, se vuoi: tre AA o AAA. Il + passa per un interruttore e un diodo "
        "Schottky (striscia verso la scheda) e va a VSYS, piedino 39. Il – va a GND.",
    },
    "en": {
        "build": "Build your handheld: {board}",
        "rescue": "Something wrong? Look for what you see",
        "pico pins": "The numbers count the legs. Look at the board from above, with the USB "
        "socket at the top: 1 to 20 run down the left, and 21 to 40 back up the right.",
        "other pins": "Follow the names printed on the board, not the order in the picture. D5 or "
        "GP5 may be marked 5, and 3V3 may be marked 3V. Every GND goes to the same pin.",
        "batteries": "Batteries, if you like: three AA or AAA. The + goes through a switch and a "
        "Schottky diode (stripe towards the board) to VSYS, leg 39. The – goes to GND.",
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
        "Fai controllare i fili a un adulto. Poi accendi tenendo premuto B: parte il "
        "controllo della console.",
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
        "Ask an adult to check your wires. Then hold B as you switch on, for the self-test.",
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

RESCUE = {
    "it": [
        (
            "Qualcosa scotta o puzza",
            "Stacca subito USB e pile e chiama un adulto. Forse VCC e GND sono scambiati.",
        ),
        (
            "Schermo nero, il LED fa due lampi e una pausa",
            "La scheda non trova lo schermo. Controlla che SDA e SCL non siano scambiati o "
            "staccati.",
        ),
        (
            "Schermo nero, il LED fa tre lampi",
            "SDA e SCL non hanno pull-up: lo schermo non ha corrente o non è collegato. Controlla "
            "i suoi quattro fili, a cominciare da VCC e GND.",
        ),
        (
            "Quattro lampi, o «Mancano pin»",
            "Chiama un adulto: in settings.toml servono piedini liberi per SDA, SCL o i tasti.",
        ),
        ("Lo schermo si è spento da solo", "Sta riposando. Premi un pulsante."),
        (
            "Puntini a caso su uno schermo da 1,3 pollici",
            'Apri settings.toml, scrivi BATTAGLIA_SCREEN\xa0=\xa0"SH1106" su una riga e salva.',
        ),
        (
            "Un pulsante non risponde, o si preme da solo",
            "Accendi tenendo premuto B: il controllo ti dice quale. Deve andare a GND. Non "
            "aggiungere pull-down: sul Pico 2 restano bloccati.",
        ),
        ("Cavo: silenzio", "L'altra console è accesa e in attesa? TX e RX devono incrociarsi."),
        ("Cavo: rumore", "Controlla il filo GND tra le due console e spingi bene ogni filo."),
        (
            "Cavo: un solo verso",
            "Uno dei due fili da TX a RX è staccato, o lo è la sua resistenza.",
        ),
        ("Cavo: eco", "Il tuo TX torna al tuo RX. Deve andare all'RX dell'altra console."),
        (
            "Lo schermo mostra un file e una riga",
            "Una modifica ha rotto il gioco. Apri quel file a quella riga, controlla virgolette, "
            "virgole e parentesi, e salva.",
        ),
        (
            "Il computer non vede CIRCUITPY",
            "Prova un altro cavo USB: alcuni servono solo a ricaricare.",
        ),
        (
            "Le impostazioni non cambiano nulla",
            "Il file deve chiamarsi settings.toml. Windows può nascondere un .txt in fondo al "
            "nome.",
        ),
        ("Vuoi uscire da una partita", "Tieni premuto B: si apre il menu."),
    ],
    "en": [
        (
            "Something is hot or smells",
            "Unplug USB and batteries at once and call an adult. VCC and GND may be swapped.",
        ),
        (
            "Dark screen, the LED blinks twice and pauses",
            "The board cannot find the screen. Check that SDA and SCL are not swapped or loose.",
        ),
        (
            "Dark screen, the LED blinks three times",
            "SDA and SCL have no pull-ups: the screen has no power or is not wired. Check its "
            "four wires, starting with VCC and GND.",
        ),
        (
            'Four blinks, or "need pins"',
            "Call an adult: settings.toml must name free pins for SDA, SCL or the buttons.",
        ),
        ("The screen went off by itself", "It is resting. Press a button."),
        (
            "Random dots on a 1.3-inch screen",
            'Open settings.toml, write BATTAGLIA_SCREEN\xa0=\xa0"SH1106" on one line and save.',
        ),
        (
            "A button does nothing, or presses itself",
            "Hold B as you switch on: the self-test names it. It must go to GND. Add no "
            "pull-downs: they stick on a Pico 2.",
        ),
        ("Cable: silence", "Is the other handheld on and waiting? TX and RX must cross over."),
        ("Cable: noise", "Check the GND wire between the handhelds, and push every wire in."),
        ("Cable: one way only", "One of the two wires from TX to RX is loose, or its resistor is."),
        ("Cable: echo", "Your TX comes back to your own RX. It must go to the other one's RX."),
        (
            "The screen shows a file and a line",
            "An edit broke the game. Open that file at that line, check quotes, commas and "
            "brackets, and save.",
        ),
        ("The computer shows no CIRCUITPY drive", "Try another USB cable: some can only charge."),
        (
            "Settings change nothing",
            "The file must be called settings.toml. Windows may hide a .txt at the end of its "
            "name.",
        ),
        ("You want to leave a match", "Hold B: the menu opens."),
    ],
}
