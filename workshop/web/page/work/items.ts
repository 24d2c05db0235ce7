// An item is what a child thinks of as one thing: a picture, a tune, a fleet, a file of code.
// Each has an undo of its own, which leaves the other items of its file alone.
import { signal } from "@preact/signals";
import { read, stock, write } from "./work";

/** Its text is undefined while it does not exist. */
export interface Item {
  key: string;
  read(): string | undefined;
  original(): string | undefined;
  write(text: string | undefined): void;
}

type Texts = (string | undefined)[];
interface History {
  past: Texts;
  future: Texts;
  stroke?: unknown;
}

const MOST_UNDOS = 200;
const histories = signal<ReadonlyMap<string, History>>(new Map());

export const historyOf = (item: Item) => histories.value.get(item.key) ?? { past: [], future: [] };

function change(item: Item, text: string | undefined, history: History): void {
  histories.value = new Map(histories.value).set(item.key, history);
  item.write(text);
}

/** Edits in a row with the same `stroke`, such as those of one drag, are undone together. */
export function edit(item: Item, text: string | undefined, stroke?: unknown): void {
  const history = historyOf(item);
  if (text === item.read()) return;
  const goesOn = stroke !== undefined && stroke === history.stroke;
  const past = goesOn ? history.past : [...history.past, item.read()].slice(-MOST_UNDOS);
  change(item, text, { past, future: [], stroke });
}

export function undo(item: Item): void {
  const { past, future } = historyOf(item);
  if (!past.length) return;
  change(item, past.at(-1), { past: past.slice(0, -1), future: [...future, item.read()] });
}

export function redo(item: Item): void {
  const { past, future } = historyOf(item);
  if (!future.length) return;
  change(item, future.at(-1), { past: [...past, item.read()], future: future.slice(0, -1) });
}

export const fileItem = (path: string): Item => ({
  key: path,
  read: () => read(path),
  original: () => stock.get(path),
  write: (text) => write(path, text),
});
