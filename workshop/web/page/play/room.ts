// The two handhelds, the cable between them, and the clock.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { language } from "../language";
import { place } from "../shell/place";
import { store, stored } from "../storage";
import { changes } from "../work/work";
import { Handheld } from "./handheld";
import { TICK_MS } from "./journal";
import { soundOn } from "./speaker";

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
  for (const handheld of handhelds) handheld.sharesScreen = !on;
  handhelds[0].reload();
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
    handheld.sharesScreen = !alone.peek();
    handheld.takeOut(!(seat && alone.peek()));
    effect(() => handheld.makeAudible(soundOn.value && inHand.value && !hidden.value));
  }
  runClock();
  reloadAfter(changes, SETTLE_MS);
  reloadAfter(language, 0);
  // A phone may close a hidden tab with no word, and another window may take the work over.
  for (const kind of ["pagehide", "visibilitychange", "blur"]) {
    addEventListener(kind, () => handhelds.forEach((each) => each.putAway()));
  }
}

/** Not while one is catching up, which the other would take for a pulled cable. */
const timePasses = () =>
  !document.hidden &&
  handhelds.some((each) => each.isAwake) &&
  !handhelds.some((each) => each.catchingUp.peek());

/**
 * It is a timer, because with an animation frame pending Chromium holds a Worker's answer to a key
 * back until the frame after.
 */
function runClock(): void {
  let lastMs = performance.now();
  setInterval(() => {
    const nowMs = performance.now();
    for (const handheld of timePasses() ? handhelds : []) handheld.pass(nowMs - lastMs);
    lastMs = nowMs;
  }, TICK_MS);
  document.addEventListener("visibilitychange", () => (hidden.value = document.hidden));
}

function reloadAfter(watched: ReadonlySignal<unknown>, quietMs: number): void {
  let isFirst = true;
  let timer = 0;
  watched.subscribe(() => {
    clearTimeout(timer);
    if (!isFirst) timer = setTimeout(() => handhelds.forEach((each) => each.reload()), quietMs);
    isFirst = false;
  });
}
