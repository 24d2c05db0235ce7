// Typing that cannot be saved stays in its field, outside the item's history. Undo drops it first.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const drops = signal<(() => void)[]>([]);

export const hasUnsaved = () => drops.value.length > 0;
export const dropUnsaved = () => drops.value.forEach((drop) => drop());

/** For a field of the open item. `drop` makes it show what is saved. */
export function useUnsaved(isUnsaved: boolean, drop: () => void): void {
  useLayoutEffect(() => {
    if (!isUnsaved) return;
    drops.value = [...drops.value, drop];
    return () => void (drops.value = drops.value.filter((each) => each !== drop));
  }, [isUnsaved]);
}

/** The `ref` of the notice that says why. Below its field, it may be past the editor's edge. */
export const showWhyUnsaved = (notice: Element | null) =>
  notice?.scrollIntoView({ block: "nearest" });
