// Each handheld keeps its chosen fleet when rows come or go above it, in this editor or in Code.
import { handhelds } from "../play/room";
import { ask, readersReady } from "../python/readers";
import { table } from "./file";

export function followFleets(): void {
  let last: string[] | undefined;
  table.subscribe(({ rows }) => {
    if (!rows.length) return; // It is half typed.
    const [before, names] = [last, rows.map(({ fleet, text }) => fleet?.name ?? text)];
    last = names;
    if (!before || !readersReady.peek()) return;
    // One that is not found was renamed; or it was deleted, and the first takes over.
    const places = before.map((name, at) => {
      if (names.includes(name)) return names.indexOf(name);
      return names.length === before.length ? at : 0;
    });
    if (places.every((place, at) => place === at) && names.length === before.length) return;
    for (const handheld of handhelds)
      handheld.amend((saved) => ask<string>("saves.with_fleets_moved", [saved, places]));
  });
}
