// Game controllers: the first works handheld 1, and the second handheld 2.
import { signal } from "@preact/signals";
import type { Button } from "./handheld";
import { TICK_MS } from "./journal";
import { holdB } from "./keyboard";
import { handheldOf } from "./room";

type Action = Button | "hold";

// By their numbers in the browsers' standard layout.
const ACTIONS: Record<number, Action> = {
  0: "a",
  1: "b",
  9: "hold",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
// A stick must come well back before it lets go, or a trembling thumb would press again and again.
const PUSHED = 0.55;
const LET_GO = 0.35;

/** For each seat, the browser's number for its controller. */
export const seated = signal<(number | undefined)[]>([undefined, undefined]);
const down = [new Set<Action>(), new Set<Action>()];

function pressedOn(pad: Gamepad, before: Set<Action>): Set<Action> {
  const actions = pad.buttons.flatMap((button, at) => (button.pressed && ACTIONS[at]) || []);
  const [x = 0, y = 0] = pad.axes;
  const lean = Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down";
  const tilt = Math.max(Math.abs(x), Math.abs(y));
  return new Set(tilt > (before.has(lean) ? LET_GO : PUSHED) ? [...actions, lean] : actions);
}

function poll(): void {
  const pads = navigator.getGamepads();
  const seats = seated
    .peek()
    .map((index) => (index !== undefined && pads[index] ? index : undefined));
  for (const pad of pads) {
    const free = seats.indexOf(undefined);
    if (pad && free >= 0 && !seats.includes(pad.index)) seats[free] = pad.index;
  }
  if (String(seats) !== String(seated.peek())) seated.value = seats;
  for (const [seat, index] of seats.entries()) {
    const now = index === undefined ? new Set<Action>() : pressedOn(pads[index]!, down[seat]);
    for (const action of new Set([...down[seat], ...now])) {
      if (now.has(action) === down[seat].has(action)) continue;
      if (action !== "hold") handheldOf(seat).press(action, now.has(action));
      else if (now.has(action)) holdB(seat);
    }
    down[seat] = now;
  }
}

export function listenToControllers(): void {
  addEventListener("gamepadconnected", () => setInterval(poll, TICK_MS), { once: true });
}
