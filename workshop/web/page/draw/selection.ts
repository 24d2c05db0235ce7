// The selected part of the open picture. What is pasted or moved is saved at once, but the pixels
// that it covers are remembered for as long as it stays selected.
import { useState } from "preact/hooks";
import { within } from "../forms/EntryParts";
import { blank, type Box, type Cell, pieceIn, type Rows, sizeOf, withPiece } from "./brushes";
import { type Picture, repaint } from "./pictures";

export interface Selection {
  corner: Cell;
  piece: Rows;
  /** The picture without it. */
  under: Rows;
}

export const boxOf = ({ corner: [left, top], piece }: Selection): Box => ({
  left,
  top,
  ...sizeOf(piece),
});

export const merged = ({ under, piece, corner }: Selection) => withPiece(under, piece, corner);

/** All between two cells, which may lie beyond the edge. */
export function selectionBetween(rows: Rows, one: Cell, other: Cell): Selection {
  const size = sizeOf(rows);
  const xs = [one[0], other[0]].map((x) => within(x, size.width));
  const ys = [one[1], other[1]].map((y) => within(y, size.height));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const box = { left, top, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
  return {
    corner: [left, top],
    piece: pieceIn(rows, box),
    under: withPiece(rows, blank(box), [left, top]),
  };
}

export const everything = (rows: Rows) => selectionBetween(rows, [0, 0], [Infinity, Infinity]);

/** It stops at the edges, so none of it is lost. */
export function movedBy(selection: Selection, [right, down]: Cell): Selection {
  const [room, { left, top, width, height }] = [sizeOf(selection.under), boxOf(selection)];
  const x = within(left + right, room.width - width + 1);
  return { ...selection, corner: [x, within(top + down, room.height - height + 1)] };
}

export function holds(selection: Selection, [x, y]: Cell): boolean {
  const { left, top, width, height } = boxOf(selection);
  return left <= x && x < left + width && top <= y && y < top + height;
}

/** It ends when another picture is opened, or when something else changes this one, as Undo does. */
export function useSelection(picture: Picture) {
  const [last, setLast] = useState<{ key: string; selection?: Selection }>();
  const key = picture.path + picture.title;
  const isCurrent =
    last?.key === key && last.selection && merged(last.selection).join() === picture.rows!.join();
  function select(selection?: Selection): void {
    setLast({ key, selection });
    if (selection) repaint(picture, merged(selection));
  }
  return [isCurrent ? last.selection : undefined, select] as const;
}
