// What this tab remembers through a reload. It is kept in the tab's history, which works
// even where storage is full or forbidden.
import type { Place } from "../shell/place";

/** A value that the browser has not taken, and the one that it was to replace. */
export interface Unstored {
  value?: string;
  was?: string;
}

/** What the page does first, after it has reloaded itself. */
export interface Arrival {
  place?: Place;
  isNewChild?: boolean;
  opened?: { file: string; leftOut: string[] };
}

interface Memory {
  child?: number;
  /** When that child was last known to be at the computer. */
  presentAt?: number;
  unstored?: Map<string, Unstored>;
  arrival?: Arrival;
}

const SOON_MS = 500; // Safari limits how often the history may be written.

export const memory: Memory = { ...history.state };
export const arrival = memory.arrival ?? {};
delete memory.arrival;

let timer = 0;
let reloading = false;

function writeMemory(): void {
  clearTimeout(timer);
  timer = 0;
  history.replaceState(memory, "");
}

export function remember(news: Memory): void {
  if (reloading) return;
  Object.assign(memory, news);
  timer ||= setTimeout(writeMemory, SOON_MS);
}

/** Every part of the page reads its child's work once, so another child gets a fresh page. */
export function reloadFor(child: number, arrival: Arrival = {}): void {
  remember({ child, presentAt: Date.now(), arrival });
  reloading = true;
  writeMemory();
  location.reload();
}

addEventListener("beforeunload", (event) => {
  if (reloading) return;
  if (timer) writeMemory();
  if (memory.unstored?.size) event.preventDefault(); // The browser then asks before closing.
});
