// Copy, cut and paste, by the buttons and by the browser's own keys and menu.
import { signal } from "@preact/signals";
import { isForField, useEvent } from "../forms/useEvent";
import { type Rows, sizeOf, TRICKS } from "./brushes";
import { everything, movedBy, type Selection } from "./selection";

/** The Paste button cannot read the computer's clipboard without asking for permission. */
const copied = signal<Selection | undefined>(undefined);

const textOf = ({ piece }: Selection) => piece.join("\n");

interface Easel {
  rows: Rows;
  selection?: Selection;
  onSelect(selection: Selection): void;
  /** For whatever must be fitted first. With nothing, the child is asked for something. */
  onImport(given?: File | string): void;
}

export function useClipboard({ rows, selection, onSelect, onImport }: Easel) {
  const chosen = selection ?? everything(rows);

  function copy(): void {
    copied.value = chosen;
    onSelect(chosen); // Its outline shows what was copied.
    // If the browser refuses, the Paste button still has it.
    navigator.clipboard?.writeText(textOf(chosen)).catch(() => {});
  }

  function cut(): void {
    copy();
    onSelect({ ...chosen, piece: TRICKS.clear(chosen.piece) });
  }

  /** At the selection, or else where it was copied from, so that it keeps still between frames. */
  function paste(): void {
    if (!copied.value) return onImport();
    const [{ piece, corner }, room] = [copied.value, sizeOf(rows)];
    if (piece.length > room.height || piece[0].length > room.width)
      return onImport(textOf(copied.value));
    onSelect(movedBy({ piece, corner: selection?.corner ?? corner, under: rows }, [0, 0]));
  }

  const onCopy = (act: () => void) => (event: ClipboardEvent) => {
    const wordsAreSelected = !getSelection()!.isCollapsed;
    if (isForField(event) || (wordsAreSelected && !document.querySelector(".draw-grid:focus")))
      return;
    event.preventDefault();
    event.clipboardData!.setData("text/plain", textOf(chosen));
    act();
  };
  useEvent("copy", onCopy(copy));
  useEvent("cut", onCopy(cut));

  useEvent("paste", (event) => {
    if (isForField(event) && !document.querySelector("dialog .draw-paste-here")) return;
    event.preventDefault();
    const given = givenIn(event.clipboardData!);
    // Windows hands text back with other line ends.
    const isOurs = copied.value && String(given).replaceAll("\r", "") === textOf(copied.value);
    if (isForField(event) || (given && !isOurs)) onImport(given);
    else paste();
  });
  useEvent("dragover", (event) => event.preventDefault());
  useEvent("drop", (event) => {
    event.preventDefault(); // Or the browser would leave the page to show the file.
    onImport(givenIn(event.dataTransfer!));
  });
  return { copy, cut, paste };
}

/** A word processor adds an image of the text that was copied, and a browser an image's address. */
function givenIn(data: DataTransfer): File | string {
  const text = data.getData("text/plain");
  return text.trim().includes("\n") ? text : (data.files[0] ?? text);
}
