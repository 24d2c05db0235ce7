// The window's keys, by their place on the keyboard. sim/views/controls.py lists them.
import { signal } from "@preact/signals";
import { jsonAsset } from "../assets";
import { BUTTONS, type Button } from "./handheld";
import { handheldOf, handhelds, inHand, pluggedIn } from "./room";

interface Control {
  seat: number;
  action: string;
  codes: string[];
}

const { keys, holdMs } = jsonAsset<{ keys: Control[]; holdMs: number }>("controls.json");
const REMINDER_MS = 3000;

/** The letter that was typed for Ⓐ or Ⓑ by somebody who has not yet found the real key. */
export const mistakenLetter = signal<"a" | "b" | undefined>(undefined);
let knowsTheKeys = false;
let reminder = 0;

export const codeOf = (seat: number, action: string) =>
  keys.find((key) => key.seat === seat && key.action === action)!.codes[0];

const isButton = (action: string): action is Button => BUTTONS.includes(action as Button);

export function pickUpHandhelds(): void {
  document.querySelector<HTMLElement>(".desk")!.focus({ preventScroll: true });
}

export function holdB(seat: number): void {
  const handheld = handheldOf(seat);
  handheld.press("b", true);
  setTimeout(() => handheld.press("b", false), holdMs);
}

function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (!inHand.value || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("button") && event.key === " ") return; // Enter is always player 2's Ⓐ.
  remind(event.code);
  const { seat, action } = keys.find((key) => key.codes.includes(event.code)) ?? {};
  if (seat === undefined || !action) return;
  event.preventDefault();
  if (event.repeat) return;
  pickUpHandhelds(); // Now Space is Ⓐ too.
  const handheld = handheldOf(seat);
  if (isButton(action)) handheld.press(action, true);
  else if (action === "hold") holdB(seat);
  else if (action === "power") handheld.switch(!handheld.on.value);
  else if (action === "cover") handheld.covered.value = !handheld.covered.value;
  else if (action === "cable") pluggedIn.value = !pluggedIn.value;
  if (action === "a") [knowsTheKeys, mistakenLetter.value] = [true, undefined];
}

function remind(code: string): void {
  if (code !== "KeyB" && (code !== "KeyA" || knowsTheKeys)) return;
  mistakenLetter.value = code === "KeyA" ? "a" : "b";
  clearTimeout(reminder);
  reminder = setTimeout(() => (mistakenLetter.value = undefined), REMINDER_MS);
}

export function listenToKeyboard(): void {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", ({ code }) => {
    const key = keys.find((each) => each.codes.includes(code));
    if (key && isButton(key.action)) handheldOf(key.seat).press(key.action, false);
  });
  addEventListener("blur", () => handhelds.forEach((each) => each.letGo()));
}
