// Sounds a tune, with the tones that the game's own player gives.
import { signal } from "@preact/signals";
import { Piezo, soundOn } from "../play/speaker";
import { ask } from "../python/readers";
import { limits, rowsOf, type Tune } from "./tune";

const piezo = new Piezo();
let timer: number | undefined;

/** The beat that is sounding, while a tune plays. */
export const playhead = signal<number | undefined>(undefined);

export function stop(): void {
  clearInterval(timer);
  piezo.hush();
  playhead.value = undefined;
}

function sound(rows: string[]): void {
  stop();
  if (!soundOn.value) return;
  for (const [atMs, hertz] of ask<number[][]>("tunes.tones", [rows])) piezo.tone(hertz, atMs);
}

export function play(rows: string[], { beatMs, beats }: Tune): void {
  sound(rows);
  const startMs = performance.now();
  playhead.value = 0;
  timer = setInterval(() => {
    const beat = Math.floor((performance.now() - startMs) / beatMs);
    if (beat < beats) playhead.value = beat;
    else stop();
  }, beatMs / 4);
}

export function hear(pitch: number): void {
  sound(rowsOf({ beatMs: limits().slowMs, beats: 1, notes: [{ at: 0, length: 1, pitch }] }));
}
