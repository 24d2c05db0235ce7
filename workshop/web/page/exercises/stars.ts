// Which exercises are done. One's own wave or word counts as much as the manual's.
import { signal } from "@preact/signals";
import { jsonAsset } from "../assets";
import { sheetOf } from "../draw/pictures";
import { table } from "../fleets/file";
import { type Language, LANGUAGES } from "../language";
import { choices, listed } from "../missions/file";
import { slips } from "../slips/slips";
import { store, stored } from "../storage";
import { readRows, same } from "../tunes/tune";
import { entryOf } from "../work/entries";
import { changes, read, stock } from "../work/work";

/** The file, and its lines before and after, as the manual has them. */
interface Printed {
  title: string;
  path: string;
  before: string[];
  after: string[];
}

export const printed = jsonAsset<Record<Language, Printed[]>>("exercises.json");
export const ORDER = ["draw", "tunes", "texts", "fleets", "code", "missions"] as const;
type Name = (typeof ORDER)[number];

export const entryNameOf = ({ before }: Printed) => before[0].split(":")[0];

/** A star stays, whatever becomes of the work that won it. */
export const stars = signal(stored("stars")?.split(" ") ?? []);

/** For each thing that the exercise could be, its lines. */
type Attempts = (exercise: Printed) => number[][];

const changedEntry =
  (counts: (rows: string[], original: string[], exercise: Printed) => unknown): Attempts =>
  (exercise) => {
    const [{ path }, name] = [exercise, entryNameOf(exercise)];
    const [entry, original] = [entryOf(path, name), entryOf(path, name, stock.get(path))!];
    const isDone = entry && counts(entry.rows, original.rows, exercise);
    return isDone ? [[entry.line, ...entry.rowLines]] : [];
  };

const ATTEMPTS: Record<Name, Attempts> = {
  draw: changedEntry((_, original, exercise) => {
    const { pictures } = sheetOf(exercise.path);
    const rows = pictures.find(({ title }) => title === entryNameOf(exercise))?.rows?.join();
    return rows?.includes("#") && rows !== original.join();
  }),
  tunes: changedEntry((rows, original) => {
    const { tune } = readRows(rows);
    return tune?.notes.length && !same(tune, readRows(original).tune);
  }),
  texts: changedEntry((rows, original) => rows.length && rows.join() !== original.join()),
  fleets: () =>
    table.value.rows
      .filter(({ fleet }) => /pirat/i.test(fleet?.name ?? ""))
      .map(({ line }) => [line]),
  code({ path, before }) {
    const lines = read(path)!.split("\n");
    const bare = (line: string) => line.replace(/#.*|\s/g, "");
    return lines.some((line) => bare(line) === bare(before[0])) ? [] : [[]];
  },
  missions: () =>
    listed.value.missions
      .filter(({ number, settings }) => number > choices.value.finale && settings.hides === "edge")
      .map(({ lines }) => lines),
};

function isDone(name: Name, exercise: Printed): boolean {
  if (!changes.value.has(exercise.path)) return false;
  const inFile = slips.value.filter(({ path }) => path === exercise.path);
  return ATTEMPTS[name](exercise).some(
    (lines) => !inFile.some(({ stops, line }) => stops || lines.includes(line)),
  );
}

/** Only once the work has been checked, or a half-typed line would win one for good. */
export function awardStars(): void {
  const won = ORDER.filter(
    (name, at) =>
      stars.value.includes(name) || LANGUAGES.some((each) => isDone(name, printed[each][at])),
  );
  if (won.every((name) => stars.value.includes(name))) return;
  stars.value = won;
  store("stars", won.join(" "));
}
