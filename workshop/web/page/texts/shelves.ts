// Every text of the page's language, in groups that a child can tell apart.
import { language, words } from "../language";
import type { Slip } from "../slips/slip";
import { type Entry, outlineOf } from "../work/entries";
import { paths, read, stock } from "../work/work";

// In the order in which they are listed, after the shouts and a child's own games.
const GROUPS = {
  "game/naval/": ["La battaglia", "The battle"],
  "game/naval/admiral/": ["Le armi speciali", "The special weapons"],
  "game/naval/voyage/": ["Il viaggio", "The voyage"],
  "game/captain_": ["Capitani e medaglie", "Captains and medals"],
  "game/solar/": ["Il Sistema Solare", "The Solar System"],
  "game/naval/puzzle/": ["Rompicapo", "Puzzles"],
  "game/": ["Menu e messaggi", "Menus and messages"],
} as const;
const STARTS = Object.keys(GROUPS) as (keyof typeof GROUPS)[];

const say = words({
  ...GROUPS,
  shouts: ["Le urla della battaglia", "The battle's shouts"],
  own: ["Il tuo gioco: {}", "Your game: {}"],
});

export const FIRST = { path: "game/naval/texts_en.txt", name: "big_miss" };
const TEXTS = /^game\/.*texts_(it|en)\.txt$/;
const NO_TEXT = "in_battle";

export interface Text extends Entry {
  path: string;
  /** Undefined if the game came without it. */
  original?: string;
}

/** Somebody's own game may come in one language only, and then speaks that one. */
export function inLanguage(path: string): string {
  const twin = path.replace(/_(it|en)\.txt$/, `_${language.value}.txt`);
  return read(twin) === undefined ? path : twin;
}

const files = () => [
  ...new Set([FIRST.path, ...paths().filter((path) => TEXTS.test(path))].map(inLanguage)),
];

export const brokenFiles = (): Slip[] => files().flatMap((path) => outlineOf(path).slip ?? []);

export function textsOf(path: string): Text[] {
  if (!TEXTS.test(path)) return [];
  const before = outlineOf(path, stock.get(path) ?? "").entries;
  const originals = new Map(before.map(({ name, rows }) => [name, rows.join("\n")]));
  return outlineOf(path)
    .entries.filter(({ name }) => name !== NO_TEXT)
    .map((entry) => ({ ...entry, path, original: originals.get(entry.name) }));
}

function headingOf({ path, name }: Text): [rank: number, heading: string] {
  if (!stock.has(path)) return [-1, say("own", path.split("/")[1])];
  if (/^game\/naval\/(?!puzzle|voyage)/.test(path) && /^(big|wide)_/.test(name))
    return [-2, say("shouts")];
  const [start] = STARTS.filter((each) => path.startsWith(each)).sort(
    (one, other) => other.length - one.length,
  );
  return [STARTS.indexOf(start), say(start)];
}

const plain = (text: string) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** A text is also found by the words that it had at first, so it stays listed as it is changed. */
export function shelves(search: string): [string, Text[]][] {
  const wanted = plain(search).split(/\s+/);
  const found = files()
    .flatMap(textsOf)
    .filter(({ name, rows, original }) => {
      const known = plain([...rows, original, search.includes("_") ? name : ""].join(" "));
      return wanted.every((word) => known.includes(word));
    })
    .map((text) => ({ text, place: headingOf(text), large: text.name.startsWith("big_") }))
    .sort((one, other) => one.place[0] - other.place[0] || +other.large - +one.large);
  const groups = new Map<string, Text[]>(found.map(({ place }) => [place[1], []]));
  for (const { text, place } of found) groups.get(place[1])!.push(text);
  return [...groups];
}
