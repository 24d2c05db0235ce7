// What is wrong with the work: what the check has found, and what has stopped a handheld.
import { computed, effect, signal } from "@preact/signals";
import type { Files } from "../python/interpreter";
import { changes } from "../work/work";
import { readWork } from "./check";
import { asSlip, type Slip } from "./slip";
import { slipsOfTrial } from "./trial";

const FIRST_DELAY_MS = 1500; // The first screen comes first.
const DELAY_MS = 600; // And the handhelds restart first.

/** What stopped each handheld, if anything has. */
export const crashes = signal<(Slip | undefined)[]>([]);
const checked = signal<Slip[]>([]);
const work = computed(() => new Map([...changes.value].map(([path, { text }]) => [path, text])));
const checkedWork = signal<Files | undefined>(undefined);

/** True until the check of the work as it is now has ended. */
export const checking = computed(() => checkedWork.value !== work.value);

/** All that is known to be wrong with the work as it is now. */
export const slips = computed(() => merged(checked.value, crashes.value));

/** What running has found is left out where reading has told of it, in better words. */
function merged(read: Slip[], run: (Slip | undefined)[]): Slip[] {
  const all = [...new Map(read.map((slip) => [JSON.stringify(slip), slip])).values()];
  for (const slip of run) {
    // Python stumbles some lines after a lost bracket.
    const anywhere = /^(Syntax|Indentation)Error/.test(slip?.detail ?? "");
    const tells = ({ path, line, stops }: Slip) =>
      stops && path === slip!.path && (anywhere || line === slip!.line);
    if (slip && !all.some(tells)) all.push(slip);
  }
  return all.sort((one, other) => one.path.localeCompare(other.path) || one.line - other.line);
}

async function check(files: Files, unwanted: AbortSignal): Promise<void> {
  const found: Slip[] = [];
  try {
    const read = files.size ? await readWork(files, unwanted) : { slips: [], trials: [] };
    found.push(...read.slips);
    for (const trial of read.trials) {
      checked.value = merged(found, []); // A trial takes seconds.
      found.push(...(await slipsOfTrial(trial, files, found, unwanted)));
    }
  } catch (error) {
    const words = {
      it: "Non sono riuscito a controllare le modifiche.",
      en: "I could not check the changes.",
    };
    found.push(asSlip({ path: [...files.keys()].at(-1), words, detail: error, stops: false }));
  }
  if (unwanted.aborted) return;
  checked.value = merged(found, []);
  checkedWork.value = files;
}

let latest: { files: Files; done: Promise<void>; stopper: AbortController } | undefined;

/** The check's slips of the work as it is now. */
export async function checkWork(): Promise<Slip[]> {
  while (checking.peek()) {
    const files = work.peek();
    if (latest?.files !== files) {
      const stopper = new AbortController();
      latest = { files, done: check(files, stopper.signal), stopper };
    }
    await latest.done;
  }
  return checked.peek();
}

export function startChecks(): void {
  const first = work.peek();
  effect(() => {
    const files = work.value;
    const timer = setTimeout(checkWork, files === first ? FIRST_DELAY_MS : DELAY_MS);
    return () => {
      clearTimeout(timer);
      if (latest?.files === files) latest.stopper.abort();
    };
  });
}
