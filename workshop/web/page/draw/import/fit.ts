// Scales ink to one of our pictures. It keeps its shape, and lies in the middle.
import { blank, type Box, DARK, LIT, type Rows, type Size, times, withPiece } from "../brushes";
import type { Ink, Kind } from "./ink";

const SPECKS = 0.004; // The share of a photographed drawing's ink that may lie outside its box.
const MOST_INK_IN_LINES = 0.3; // Beyond this share of its box, it is made of patches.

/** One side of a picture: for each column or row, its lit pixels, and whether it is like the last. */
interface Profile {
  lit: Uint32Array;
  changes: Uint32Array;
}

/** Makes the function that fits a frame. Frames of one size are all cut alike, so they move well. */
export function fitter(inks: Ink[], threshold: number, kind: Kind, size: Size): (ink: Ink) => Rows {
  const whole = { left: 0, top: 0, width: inks[0].width, height: inks[0].height };
  const [across, down] = profilesOf(inks, threshold);
  const drawn = (specks: number): Box => {
    const [[left, width], [top, height]] = [spanOf(across, specks), spanOf(down, specks)];
    return { left, top, width, height };
  };
  const centred = (rows: Rows) =>
    withPiece(blank(size), rows, [
      (size.width - rows[0].length) >> 1,
      (size.height - rows.length) >> 1,
    ]);

  for (const box of kind === "photo" ? [whole] : [whole, drawn(0)]) {
    const grid = pixelGrid(box, across, down, size);
    if (!grid) continue;
    const zoom = Math.floor(Math.min(size.width / grid.width, size.height / grid.height));
    return (ink) => centred(enlarged(patches(coverage(ink, threshold, box, grid)), zoom));
  }
  const box = kind === "photo" ? whole : drawn(kind === "paper" ? SPECKS : 0);
  const scale = Math.min(size.width / box.width, size.height / box.height);
  const grid = {
    width: Math.max(Math.round(box.width * scale), 1),
    height: Math.max(Math.round(box.height * scale), 1),
  };
  const inkShare = sum(across.lit) / (inks.length * box.width * box.height);
  const hasLines = kind !== "photo" && inkShare < MOST_INK_IN_LINES;
  return (ink) => {
    const cells = coverage(ink, threshold, box, grid);
    // The thinnest line that gets half way through a cell covers that much of it.
    return centred(hasLines ? patchesAndLines(cells, scale / 2) : patches(cells));
  };
}

const sum = (counts: Uint32Array) => counts.reduce((total, each) => total + each, 0);

function profilesOf(inks: Ink[], threshold: number): Profile[] {
  const { width, height } = inks[0];
  const [across, down] = [width, height].map((length) => ({
    lit: new Uint32Array(length),
    changes: new Uint32Array(length),
  }));
  for (const { strength } of inks) {
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const lit = strength[at] > threshold;
        across.lit[x] += Number(lit);
        down.lit[y] += Number(lit);
        if (x && lit !== strength[at - 1] > threshold) across.changes[x]++;
        if (y && lit !== strength[at - width] > threshold) down.changes[y]++;
      }
    }
  }
  return [across, down];
}

/** Where the ink starts, and how far it goes. With none, that is the whole side. */
function spanOf({ lit }: Profile, specks: number): [start: number, length: number] {
  const ignored = specks * sum(lit);
  const margin = (counts: Uint32Array) => {
    let met = 0;
    return Math.max(
      counts.findIndex((count) => (met += count) > ignored),
      0,
    );
  };
  const start = margin(lit);
  return [start, lit.length - start - margin(lit.toReversed())];
}

/** For pixel art, however enlarged: the fewest squares that it is made of, if `most` has room. */
function pixelGrid(box: Box, across: Profile, down: Profile, most: Size): Size | undefined {
  for (let width = 1; width <= Math.min(most.width, box.width); width++) {
    const side = box.width / width;
    const height = Math.round(box.height / side);
    const slack = Math.min(side / 4, Math.max(side / 12, 1)); // Blur moves an edge a little.
    const isOnLine = (offset: number) =>
      Math.abs(offset - side * Math.round(offset / side)) <= slack;
    const followsLines = ({ changes }: Profile, start: number) =>
      sum(changes.map((count, at) => (isOnLine(at - start) ? 0 : count))) <= 0.01 * sum(changes);
    if (height < 1 || height > most.height || !isOnLine(box.height)) continue;
    if (followsLines(across, box.left) && followsLines(down, box.top)) return { width, height };
  }
}

/** For each cell of a grid that is laid over the box, the share of it that is lit. */
function coverage({ strength, width }: Ink, threshold: number, box: Box, grid: Size): number[][] {
  function range(cell: number, cells: number, start: number, length: number): number[] {
    const first = Math.min(Math.round((cell * length) / cells), length - 1);
    return [start + first, start + Math.max(Math.round(((cell + 1) * length) / cells), first + 1)];
  }
  return times(grid.height, (row) =>
    times(grid.width, (column) => {
      const [left, right] = range(column, grid.width, box.left, box.width);
      const [top, bottom] = range(row, grid.height, box.top, box.height);
      let lit = 0;
      for (let y = top; y < bottom; y++)
        for (let x = left; x < right; x++) lit += Number(strength[y * width + x] > threshold);
      return lit / ((right - left) * (bottom - top));
    }),
  );
}

const rowsWhere = (cells: number[][], isLit: (share: number, x: number, y: number) => boolean) =>
  cells.map((row, y) => row.map((share, x) => (isLit(share, x, y) ? LIT : DARK)).join(""));

const patches = (cells: number[][]) => rowsWhere(cells, (share) => share >= 0.5);

/** A line fills far less than half of a cell, but more than it does of the cells on either side. */
function patchesAndLines(cells: number[][], least: number): Rows {
  const isRidge = (share: number, before = 0, after = 0) =>
    share > before && share >= after && share > 2 * Math.min(before, after);
  return rowsWhere(
    cells,
    (share, x, y) =>
      share >= 0.5 ||
      (share >= least &&
        (isRidge(share, cells[y][x - 1], cells[y][x + 1]) ||
          isRidge(share, cells[y - 1]?.[x], cells[y + 1]?.[x]))),
  );
}

const enlarged = (rows: Rows, zoom: number) =>
  rows.flatMap((row) => times(zoom, () => row.replace(/./g, (sign) => sign.repeat(zoom))));
