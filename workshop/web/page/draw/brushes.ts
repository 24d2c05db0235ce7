// What the tools do to a picture.
export type Rows = string[];
export type Cell = readonly [x: number, y: number];
export type Size = { width: number; height: number };
export type Box = Size & { left: number; top: number };

export const LIT = "#";
export const DARK = ".";
export const opposite = (sign: string) => (sign === LIT ? DARK : LIT);

export const times = <Made>(length: number, make: (at: number) => Made) =>
  Array.from({ length }, (_, at) => make(at));

export const sizeOf = (rows: Rows): Size => ({ width: rows[0].length, height: rows.length });
export const blank = ({ width, height }: Size): Rows => times(height, () => DARK.repeat(width));

const mapped = (rows: Rows, signAt: (x: number, y: number) => string) =>
  rows.map((row, y) => [...row].map((_, x) => signAt(x, y)).join(""));

export const pieceIn = (rows: Rows, { left, top, width, height }: Box): Rows =>
  rows.slice(top, top + height).map((row) => row.slice(left, left + width));

export const withPiece = (rows: Rows, piece: Rows, [left, top]: Cell): Rows =>
  mapped(rows, (x, y) => piece[y - top]?.[x - left] ?? rows[y][x]);

/** With no gaps, however far the pointer went between two of its events. */
export function withLine(rows: Rows, [x0, y0]: Cell, [x1, y1]: Cell, sign: string): Rows {
  const signs = rows.map((row) => [...row]);
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
  for (let step = 0; step <= steps; step++) {
    const x = Math.round(x0 + ((x1 - x0) * step) / steps);
    const y = Math.round(y0 + ((y1 - y0) * step) / steps);
    if (signs[y]?.[x]) signs[y][x] = sign;
  }
  return signs.map((row) => row.join(""));
}

/** The patch around a pixel changes from lit to dark, or from dark to lit. */
export function filled(rows: Rows, start: Cell): Rows {
  const signs = rows.map((row) => [...row]);
  const old = rows[start[1]][start[0]];
  const waiting = [start];
  for (const [x, y] of waiting) {
    if (signs[y]?.[x] !== old) continue;
    signs[y][x] = opposite(old);
    waiting.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  return signs.map((row) => row.join(""));
}

/** What leaves at one edge comes back at the other, so nothing is lost. */
export const shifted = (rows: Rows, [right, down]: Cell) =>
  mapped(rows, (x, y) => rows.at((y - down) % rows.length)!.at((x - right) % rows[0].length)!);

export const TRICKS = {
  mirror: (rows: Rows) => mapped(rows, (x, y) => rows[y].at(-1 - x)!),
  flip: (rows: Rows) => [...rows].reverse(),
  invert: (rows: Rows) => mapped(rows, (x, y) => opposite(rows[y][x])),
  clear: (rows: Rows) => mapped(rows, () => DARK),
};
