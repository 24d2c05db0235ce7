// The pictures on the drive. game/sprites.py reads them, and painting changes only their signs.
import { ask } from "../python/readers";
import type { Slip } from "../slips/slip";
import { entryItem, entryOf } from "../work/entries";
import { edit } from "../work/items";
import { read } from "../work/work";
import type { Rows } from "./brushes";

export interface Picture {
  path: string;
  /** The entry's name, such as "cell_water_5x5". */
  title: string;
  /** What the game calls it, such as "cell_water". */
  name: string;
  rows?: Rows;
  slip?: Slip;
}

export interface Sheet {
  pictures: Picture[];
  slip?: Slip;
}

const lastRead = new Map<string, { text?: string; sheet: Sheet }>();

export function sheetOf(path: string): Sheet {
  const text = read(path);
  if (text === undefined) return { pictures: [] };
  if (lastRead.get(path)?.text !== text) {
    lastRead.set(path, { text, sheet: ask<Sheet>("pictures.sheet", [path]) });
  }
  return lastRead.get(path)!.sheet;
}

/** Indents, spaces between the pixels and comments between the rows all stay as they are. */
export function repaint(picture: Picture, rows: Rows): void {
  const item = entryItem(picture.path, picture.title);
  const { line, rowLines } = entryOf(picture.path, picture.title)!;
  const lines = item.read()!.split("\n");
  rows.forEach((row, y) => {
    if (row === picture.rows![y]) return;
    const signs = [...row];
    // The reader takes … for three dots.
    lines[rowLines[y] - line] = lines[rowLines[y] - line]
      .replaceAll("…", "...")
      .replace(/[#.](?!.*:)/g, () => signs.shift()!);
  });
  edit(item, lines.join("\n"));
}

/** The pictures numbered from 1 with it, like shot_hit1 to 3. Not world_1 to 5, or the faces. */
export function framesOf(picture: Picture): Picture[] {
  const stemOf = ({ name }: Picture) => name.match(/^(.*[a-z])\d+$/)?.[1];
  const stem = stemOf(picture);
  const all = sheetOf(picture.path).pictures.filter((each) => stem && stemOf(each) === stem);
  const frames = all.flatMap((_, at) => all.filter(({ name }) => name === `${stem}${at + 1}`));
  return frames.length > 1 && frames.length === all.length ? frames : [];
}
