// Whether the child at the computer may be another than the one whose work is open.
import { signal } from "@preact/signals";
import { isListed, otherChildren } from "./children";
import { memory, remember } from "./tab";

const AWAY_MS = 15 * 60_000;
const NOTE_EVERY_MS = 60_000;
const LOOK_EVERY_MS = 2000;

/** True from a new visit or a long pause, until somebody says who they are. */
export const inDoubt = signal(false);

const awayMs = () => Date.now() - (memory.presentAt ?? 0);

export function confirmChild(): void {
  inDoubt.value = false;
  remember({ presentAt: Date.now() });
}

function look(): void {
  if (inDoubt.peek() || awayMs() < AWAY_MS) return;
  if (isListed() || otherChildren.peek().length) inDoubt.value = true;
  else confirmChild(); // There is nobody to be mistaken for.
}

function onInput(): void {
  look();
  if (!inDoubt.peek() && awayMs() > NOTE_EVERY_MS) confirmChild();
}

export function watchPresence(): void {
  look();
  setInterval(look, LOOK_EVERY_MS);
  for (const input of ["pointerdown", "keydown"]) addEventListener(input, onInput, true);
}
