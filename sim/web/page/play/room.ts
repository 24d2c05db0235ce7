// The two handhelds, the cable between them, and the clock.
import { effect, signal, untracked } from "@preact/signals";
import { language } from "../language";
import { changes } from "../work/work";
import { Handheld } from "./handheld";

const SETTLE_MS = 400; // Of quiet, after which a change is taken to be whole.

export const handhelds = [new Handheld(0), new Handheld(1)];
export const pluggedIn = signal(true);

export function openRoom(): void {
  for (const [seat, handheld] of handhelds.entries()) {
    handheld.onSend = (bytes) => pluggedIn.peek() && handhelds[1 - seat].hear(bytes);
    handheld.switch(true);
  }
  let lastMs: number | undefined;
  requestAnimationFrame(function frame(nowMs) {
    for (const handheld of handhelds) handheld.pass(nowMs - (lastMs ?? nowMs));
    lastMs = nowMs;
    requestAnimationFrame(frame);
  });
  let first = true;
  effect(() => {
    void [changes.value, language.value];
    if (first) return void (first = false);
    const timer = setTimeout(
      () => untracked(() => handhelds.forEach((each) => each.reload())),
      SETTLE_MS,
    );
    return () => clearTimeout(timer);
  });
}
