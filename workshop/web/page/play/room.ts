// The two handhelds, the cable between them, and the clock.
import { computed, effect, signal } from "@preact/signals";
import { language } from "../language";
import { place } from "../shell/place";
import { store, stored } from "../storage";
import { changes } from "../work/work";
import { Handheld } from "./handheld";
import { soundOn } from "./speaker";

export const TICK_MS = 16;
const SETTLE_MS = 400; // Of quiet, after which a change is taken to be whole.
const CALL_MS = 1000; // A handheld that calls does so more often than this.
const PHONE = "(width < 600px), (height < 480px)";

export const handhelds = [new Handheld(0), new Handheld(1)];
export const pluggedIn = signal(true);
export const alone = signal(
  (stored("handhelds") ?? (matchMedia(PHONE).matches ? "1" : "2")) === "1",
);

const hidden = signal(false);
export const deskHasFocus = signal(false);
/** Beside an editor, the handhelds take no keys and make no sound until they are picked up. */
export const inHand = computed(() => place.value.tab === "play" || deskHasFocus.value);

/** With one handheld, both players' keys work it. */
export const handheldOf = (seat: number) => handhelds[alone.peek() ? 0 : seat];

export function playAlone(on: boolean): void {
  alone.value = on;
  store("handhelds", on ? "1" : "2");
  handhelds[1].switch(!on);
}

/** True while a lone handheld calls on its cable, which leads nowhere. */
export const lonely = signal(false);
let lastCall = 0;

function carry(bytes: string, to: Handheld): void {
  if (pluggedIn.peek()) to.hear(bytes);
  if (!alone.peek()) return;
  lonely.value = true;
  clearTimeout(lastCall);
  lastCall = setTimeout(() => (lonely.value = false), CALL_MS);
}

export function openRoom(): void {
  for (const [seat, handheld] of handhelds.entries()) {
    handheld.onSend = (bytes) => carry(bytes, handhelds[1 - seat]);
    handheld.switch(!(seat && alone.peek()));
    effect(() => handheld.makeAudible(soundOn.value && inHand.value && !hidden.value));
  }
  runClock();
  reloadAtEachChange();
}

/**
 * It stands still while the tab is hidden. It is a timer, because with an animation frame pending
 * Chromium holds a Worker's answer to a key back until the frame after.
 */
function runClock(): void {
  let lastMs = performance.now();
  setInterval(() => {
    const nowMs = performance.now();
    for (const handheld of document.hidden ? [] : handhelds) handheld.pass(nowMs - lastMs);
    lastMs = nowMs;
  }, TICK_MS);
  document.addEventListener("visibilitychange", () => (hidden.value = document.hidden));
}

function reloadAtEachChange(): void {
  const version = computed(() => [changes.value, language.value]);
  const atStart = version.peek();
  effect(() => {
    if (version.value === atStart) return;
    const timer = setTimeout(() => handhelds.forEach((each) => each.reload()), SETTLE_MS);
    return () => clearTimeout(timer);
  });
}
