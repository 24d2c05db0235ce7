// A tune as notes on a grid. studio/tunes.py reads and writes its rows.
import { language } from "../language";
import { ask } from "../python/readers";
import type { Slip } from "../slips/slip";
import { type Entry, entryItem, entryOf, withRows } from "../work/entries";
import { edit } from "../work/items";
import { stock } from "../work/work";

export const PATH = "game/tunes.txt";

/** `at` and `length` are in beats, and `pitch` in semitones above C0. */
export interface Note {
  at: number;
  length: number;
  pitch: number;
}

export interface Tune {
  beatMs: number;
  beats: number;
  notes: Note[];
}

interface Limits {
  quickMs: number;
  slowMs: number;
  lowest: number;
  highest: number;
  mostBeats: number;
  names: Record<string, string[]>;
}

let known: Limits | undefined;
export const limits = () => (known ??= ask<Limits>("tunes.limits", []));

export const nameOf = (pitch: number) => limits().names[language.value][pitch % 12];
export const isSharp = (pitch: number) => nameOf(pitch).endsWith("#");

export const readRows = (rows: string[], line = 1) =>
  ask<{ tune?: Tune; slip?: Slip }>("tunes.read", [rows, line]);

export const rowsOf = (tune: Tune) => ask<string[]>("tunes.written", [tune, language.value]);

const spelling = ({ beatMs, beats, notes }: Tune) =>
  [beatMs, beats, ...notes.flatMap(({ at, length, pitch }) => [at, length, pitch])].join();
export const same = (one: Tune, other?: Tune) => !!other && spelling(one) === spelling(other);

/** A tune that has come back to the original's notes gets the original's words too. */
export function compose(entry: Entry, tune: Tune): void {
  const original = entryOf(PATH, entry.name, stock.get(PATH))?.rows;
  const rows = original && same(tune, readRows(original).tune) ? original : rowsOf(tune);
  edit(entryItem(PATH, entry.name), withRows(PATH, entry, rows));
}

export const endOf = ({ at, length }: Note) => at + length;

export const noteAt = ({ notes }: Tune, beat: number, pitch: number) =>
  notes.find((note) => note.pitch === pitch && note.at <= beat && beat < endOf(note));

/** The parts of the notes that lie outside some beats. */
const outside = (notes: Note[], from: number, to: number) =>
  notes
    .flatMap((note) => [
      { ...note, length: Math.min(endOf(note), from) - note.at },
      { ...note, at: Math.max(note.at, to), length: endOf(note) - Math.max(note.at, to) },
    ])
    .filter((note) => note.length > 0);

export const without = (tune: Tune, gone?: Note) => ({
  ...tune,
  notes: tune.notes.filter((note) => note !== gone),
});

/** A piezo sounds one note at a time, so others make way. The tune grows to hold it. */
export const withNote = (tune: Tune, note: Note) => ({
  ...tune,
  beats: Math.max(tune.beats, endOf(note)),
  notes: [...outside(tune.notes, note.at, endOf(note)), note].sort((a, b) => a.at - b.at),
});

export const withBeats = (tune: Tune, beats: number) => ({
  ...tune,
  beats,
  notes: outside(tune.notes, beats, limits().mostBeats),
});
