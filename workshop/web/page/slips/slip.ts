import type { Language } from "../language";

export interface Slip {
  path: string;
  line: number;
  words: Record<Language, string>;
  /** Python's own words, for a crash. */
  detail?: string;
  /** False if the game plays on, and only looks wrong, or would fail only on a board. */
  stops: boolean;
}

const MOST_LETTERS = 300;
const short = (value: unknown) => String(value ?? "").slice(0, MOST_LETTERS);

/** A sandbox may answer anything. */
export function asSlip(answer: unknown): Slip {
  const { path, line, words, detail, stops } = Object(answer) as Partial<Slip>;
  return {
    path: short(path),
    line: Math.max(Math.trunc(Number(line)) || 1, 1),
    words: { it: short(words?.it), en: short(words?.en) },
    detail: short(detail),
    stops: stops !== false,
  };
}
