// Changes one entry of a .txt file, and no other line. lib/entries.py does the reading.
import { ask } from "../python/readers";
import type { Slip } from "../slips/slip";
import type { Item } from "./items";
import { read, stock, write } from "./work";

export interface Entry {
  name: string;
  /** That of the name. Lines count from 1. */
  line: number;
  rows: string[];
  rowLines: number[];
}

export interface Outline {
  entries: Entry[];
  slip?: Slip;
}

const MOST_REMEMBERED = 200;
const outlines = new Map<string, Outline>();

/** Of the file as it is now, or of another text in its place. */
export function outlineOf(path: string, text = read(path) ?? ""): Outline {
  const key = `${path}\n${text}`;
  const outline = outlines.get(key) ?? ask<Outline>("outline.outline", [path], { [path]: text });
  outlines.delete(key);
  outlines.set(key, outline);
  if (outlines.size > MOST_REMEMBERED) outlines.delete(outlines.keys().next().value!);
  return outline;
}

export const entryOf = (path: string, name: string, text?: string) =>
  outlineOf(path, text).entries.find((entry) => entry.name === name);

const lastLine = (entry: Entry) => entry.rowLines.at(-1) ?? entry.line;

export const entryAt = (path: string, line = 0) =>
  outlineOf(path).entries.find((entry) => entry.line <= line && line <= lastLine(entry));

function linesOf(path: string, name: string, text = ""): string | undefined {
  const entry = entryOf(path, name, text);
  return (
    entry &&
    text
      .split("\n")
      .slice(entry.line - 1, lastLine(entry))
      .join("\n")
  );
}

/** Its text runs from the name to the last row. A new entry goes at the end of the file. */
export const entryItem = (path: string, name: string): Item => ({
  key: `${path}:${name}`,
  read: () => linesOf(path, name, read(path)),
  original: () => linesOf(path, name, stock.get(path)),
  write(text) {
    const lines = (read(path) ?? "").split("\n");
    const entry = entryOf(path, name);
    const written = text?.split("\n") ?? [];
    if (entry) lines.splice(entry.line - 1, lastLine(entry) - entry.line + 1, ...written);
    else lines.splice(lines.length - Number(!lines.at(-1)), 0, ...written);
    write(path, lines.join("\n"));
  },
});

/** The item's text with other rows. Its layout, and any comments among the rows, stay. */
export function withRows(path: string, entry: Entry, rows: string[]): string {
  const lines = read(path)!.split("\n");
  const head = lines[entry.line - 1];
  const end = head.endsWith("\r") ? "\r" : "";
  const below = lines.slice(entry.line, lastLine(entry));
  const places = entry.rowLines.map((line) => line - entry.line - 1).filter((at) => at >= 0);
  const indent = places.length ? below[places[0]].match(/^\s*/)![0] : "  ";
  const left = [...rows];
  const beside = entry.rows.length ? entry.rowLines[0] === entry.line : rows.length === 1;
  const first = beside ? left.shift() : undefined;
  const named = head.replace(/:([ \t]*).*/, (_, gap) => (first ? `:${gap || " "}${first}` : ":"));
  const kept = below.flatMap((line, at) => {
    if (!places.includes(at)) return [line];
    return left.length ? [indent + left.shift() + end] : [];
  });
  return [named, ...kept, ...left.map((row) => indent + row + end)].join("\n");
}
