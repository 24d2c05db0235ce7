import { LANGUAGES } from "../language";
import { asSlip } from "../slips/slip";

const hex = (value: unknown, mostBytes: number) =>
  typeof value === "string" && /^([0-9a-f]{2})*$/.test(value.slice(0, 2 * mostBytes))
    ? value.slice(0, 2 * mostBytes)
    : "";
const within = (value: unknown, most: number) => Math.min(Math.max(Number(value) || 0, 0), most);

/** The folder of the game that is running, and how far its match is: see port/returning.py. */
export type Whereabouts = readonly [string, string];
export type Frame = ReturnType<typeof asFrame>;

export function asWhereabouts(told: unknown): Whereabouts {
  const [folder = "", match = ""] = Array.isArray(told) ? told : [];
  return [String(folder).slice(0, 100), String(match).slice(0, 100)];
}

/** What port/power.py tells after a step, within bounds: a child's code runs beside it. */
export function asFrame(answer: unknown) {
  const told = Object(answer) as Record<string, unknown>;
  const tones: unknown[][] = Array.isArray(told.tones) ? told.tones.slice(0, 16) : [];
  return {
    pages: hex(told.pages, 1024),
    saved: hex(told.saved, 4096),
    sent: hex(told.sent, 1024),
    tones: tones.map((tone) => ({ agoMs: within(tone[0], 1000), hertz: within(tone[1], 20_000) })),
    brightness: within(told.brightness, 1),
    whereabouts: asWhereabouts(told.whereabouts),
    entering: Boolean(told.entering),
    language: Math.floor(within(told.language, LANGUAGES.length)),
    restart: Boolean(told.restart),
    crash: told.crash ? asSlip(told.crash) : undefined,
  };
}
