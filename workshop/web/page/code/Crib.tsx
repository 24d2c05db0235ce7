// The heart of docs/adding-a-game.md, to keep beside the code.
import { words } from "../language";

const LINES = {
  "class State": [
    "Le regole. Qui non si disegna e non si tirano dadi.",
    "The rules. No drawing and no dice in here.",
  ],
  "self.turn": ["A chi tocca: 0 o 1.", "Whose turn it is: 0 or 1."],
  "self.winner": [
    "None finché si gioca. Poi 0, 1 o DRAW (pari).",
    "None while the game goes on. Then 0, 1 or DRAW.",
  ],
  "def legal(self, move)": [
    "Si può fare questa mossa? True o False.",
    "May this move be made? True or False.",
  ],
  "def play(self, move)": [
    "Fa la mossa, e cambia turn e winner.",
    "Makes the move, and sets turn and winner.",
  ],
  "def draw(app, state)": [
    "Disegna la partita. x e y vanno da 0 a 63, partendo in alto a sinistra.",
    "Draws the game. x and y go from 0 to 63, from the top left.",
  ],
  "app.screen.fill(x, y, 10, 5, 1)": [
    "Un rettangolo largo 10 e alto 5. Alla fine, 1 accende e 0 spegne.",
    "A box 10 wide and 5 tall. At the end, 1 is lit and 0 is dark.",
  ],
  'app.screen.text("OK", x, y, 20)': [
    "Scrive, in uno spazio largo 20. Per un numero usa str(7). Con large=True è grande.",
    "Writes, in a space 20 wide. For a number, use str(7). large=True makes it big.",
  ],
  "def choose(app, state)": [
    "Aspetta i tasti, e con return dà la mossa: un numero, una parola o una coppia come (2, 5).",
    "Waits for keys, and returns the move: a number, a word or a pair like (2, 5).",
  ],
  "key = yield from ui.key()": [
    "Aspetta un tasto: UP, DOWN, LEFT, RIGHT, A o B. Importali da lib.keys.",
    "Waits for a key: UP, DOWN, LEFT, RIGHT, A or B. Import them from lib.keys.",
  ],
  "yield from ui.wait(app, 500)": [
    "Aspetta mezzo secondo. Per aspettare ci vuole sempre yield from.",
    "Waits half a second. Whatever waits needs yield from.",
  ],
  'app.tunes.play("hit")': [
    "Suona una musica. Usalo in choose.",
    "Plays a tune. Use it in choose.",
  ],
  "random.randint(1, 6)": [
    "Tira un dado, dopo import random. Fallo in choose, e metti il numero nella mossa.",
    "Rolls a die, after import random. Do it in choose, and put the number in the move.",
  ],
  'app.say("say_hello")': ["Una delle Scritte del tuo gioco.", "One of your game's Words."],
  'load_sprites(app.screen, "game/{}", "mark")': [
    "Legge i Disegni che cominciano con mark. Importalo da game.sprites, e usalo una volta sola.",
    "Reads the Pictures that begin with mark. Import it from game.sprites, and use it only once.",
  ],
  'app.screen.stamp(pictures["mark_x"], x, y)': [
    "Mostra uno di quei disegni.",
    "Shows one of those pictures.",
  ],
} as const;
const say = words<string>(LINES);

export function Crib({ folder, label }: { folder: string; label: string }) {
  return (
    <dl class="code-crib" tabIndex={0} aria-label={label}>
      {Object.keys(LINES).map((code) => (
        <>
          <dt>{code.replace("{}", () => folder)}</dt>
          <dd>{say(code)}</dd>
        </>
      ))}
    </dl>
  );
}
