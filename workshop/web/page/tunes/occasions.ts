// When each of the game's tunes sounds.
import { words } from "../language";

const OCCASIONS = {
  title: ["La sigla", "The title song"],
  start: ["Si comincia", "A match begins"],
  place: ["Metti una nave", "You place a ship"],
  no: ["Non si può!", "Not allowed!"],
  win: ["Hai vinto", "You win"],
  loss: ["Hai perso", "You lose"],
  draw: ["Pareggio", "A draw"],
  victory: ["La festa della vittoria", "The victory party"],
  pick: ["Scegli nel menu", "You pick from a menu"],
  coin: ["Prendi una stella", "You get a star"],
  medal: ["Nuova medaglia", "A new medal"],
  turn: ["Tocca a te", "Your turn"],
  fire: ["Spari", "You fire"],
  miss: ["Acqua!", "Miss!"],
  hit: ["Colpito!", "Hit!"],
  sunk: ["Affondato!", "Sunk!"],
  whistle: ["Arriva un colpo", "A shell is coming"],
  phew: ["Ti hanno mancato", "They miss you"],
  ouch: ["Ti hanno colpito", "They hit you"],
  lost: ["La tua nave affonda", "Your ship sinks"],
  sonar: ["Il sonar", "The sonar"],
  torpedo: ["Il siluro", "The torpedo"],
  raid: ["Arriva l'aereo", "The air raid"],
  echo: ["Il sonar trova una nave", "The sonar finds a ship"],
  power: ["Una nuova arma", "A new power"],
  launch: ["Il razzo parte", "The rocket lifts off"],
  landing: ["Il razzo atterra", "The rocket lands"],
  wasted: ["Pianeta già preso", "The planet is taken"],
  home: ["Il razzo torna a casa", "The rocket comes home"],
} as const;
const say = words(OCCASIONS);

export const isTheGames = (name: string): name is keyof typeof OCCASIONS =>
  Object.hasOwn(OCCASIONS, name);

export const occasionOf = (name: string) => (isTheGames(name) ? say(name) : name);
