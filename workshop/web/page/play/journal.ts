// All that a handheld was given since it last started. Given the same again, it comes to the same
// screen: in another language, with other pictures, or after the page has been closed.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { asWhereabouts, type Whereabouts } from "./frame";

export interface Start {
  seed: number;
  saved: string;
  restarted: boolean;
  backTo: Whereabouts;
}

/** Presses and releases, bytes from the cable, and then so many ticks of the clock. */
export type Step = [changes: number[], heard: string, ticks: number];

export const TICK_MS = 16;
const MOST_TICKS = (30 * 60_000) / TICK_MS; // More would take too long to go through again.
const MOST_STEPS = 20_000;
const CALL_TICKS = 200; // Python collects its garbage only between calls.
const MOST_PACKED_LETTERS = 40_000; // The child's work needs the room.

export class Journal {
  /** What the steps have led to. */
  saved: string;
  whereabouts: Whereabouts;
  private steps: Step[] | undefined = []; // None once there are too many.
  private ticks = 0;

  constructor(readonly start: Start) {
    this.saved = start.saved;
    this.whereabouts = start.backTo;
  }

  /** If not, the save and the whereabouts are all that there is to go back to. */
  get canReplay(): boolean {
    return this.steps?.some(([changes]) => changes.length) ?? false;
  }

  add([changes, heard, ticks]: Step): void {
    const last = this.steps?.at(-1);
    if (last && !changes.length && !heard && last[2] + ticks <= CALL_TICKS) last[2] += ticks;
    else this.steps?.push([changes, heard, ticks]);
    this.ticks += ticks;
    if (this.ticks > MOST_TICKS || this.steps?.length === MOST_STEPS) this.dropSteps();
  }

  dropSteps(): void {
    this.steps = undefined;
  }

  /** The steps, a call's worth at a time. */
  *batches(): Generator<Step[]> {
    let [batch, ticks]: [Step[], number] = [[], 0];
    for (const step of this.steps ?? []) {
      batch.push(step);
      ticks += step[2] + step[0].length;
      if (ticks < CALL_TICKS) continue;
      yield batch;
      [batch, ticks] = [[], 0];
    }
    yield batch;
  }

  packed(): string {
    const { start, saved, whereabouts } = this;
    const pack = (steps: Step[] | undefined) =>
      btoa(
        strFromU8(deflateSync(strToU8(JSON.stringify({ start, saved, whereabouts, steps }))), true),
      );
    const whole = pack(this.steps);
    return whole.length <= MOST_PACKED_LETTERS ? whole : pack(undefined);
  }

  /** Nothing, if it is damaged or has not led to this save. A replay shows up any other damage. */
  static unpacked(text: string, saved: string): Journal | undefined {
    try {
      const found = JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true))));
      const journal = new Journal(found.start);
      if (found.steps) found.steps.forEach((step: Step) => journal.add(step));
      else journal.dropSteps();
      journal.saved = saved;
      journal.whereabouts = asWhereabouts(found.whereabouts);
      return found.saved === saved ? journal : undefined;
    } catch {
      return undefined;
    }
  }
}
