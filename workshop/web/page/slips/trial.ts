// Runs the edited code, as `battaglia check` does: see workshop/checker/trials.py.
import type { Files } from "../python/interpreter";
import { Stuck } from "../python/sandbox";
import { stock } from "../work/work";
import { inSandbox } from "./check";
import { guarded } from "./loops";
import { asSlip, type Slip } from "./slip";

/** See trials_of() in workshop/checker/policy.py. */
export type Trial = [kind: string, path: string];

const STUCK_MS = 4000;
const verdicts = new Map<string, { tried: string; slips: Slip[] }>();

/** A folder with a module's name would hide it, and sound files would get the blame. */
const hidesModule = (path: string) =>
  stock.has(path.toLowerCase().match(/^game\/[^/]+(?=\/)/)?.[0] + ".py");

/** The trial's first slip, unless it is in a file that is `known` to be broken. */
export async function slipsOfTrial(
  trial: Trial,
  work: Files,
  known: Slip[],
  unwanted: AbortSignal,
) {
  const broken = new Set(known.filter((slip) => slip.stops).map((slip) => slip.path));
  const [kind, tried] = trial;
  if (broken.has(tried)) return [];
  // The game's own file stands in for a broken one, so that the others can still be tried.
  const sound = [...work].filter(
    ([path]) => !(broken.has(path) && stock.has(path)) && !hidesModule(path),
  );
  // A player reads no pictures or words, and so is not tried again at each change of one.
  const needed = sound.filter(([path]) => kind !== "player" || path.endsWith(".py"));
  const slips = await verdictOn(trial, needed, unwanted);
  return slips.filter((slip) => !broken.has(slip.path));
}

async function verdictOn(trial: Trial, work: [string, string][], unwanted: AbortSignal) {
  const [last, tried] = [verdicts.get(trial.join()), JSON.stringify(work)];
  if (last?.tried === tried) return last.slips;
  const files = Object.fromEntries(work.map(([path, text]) => [path, guarded(path, text)]));
  const slips = await inSandbox(stock, unwanted, async (sandbox) => {
    const values = [...trial, files, [...stock.keys()]];
    const ifStuck = await sandbox.call("studio.trial.begin", values, 5 * STUCK_MS);
    try {
      for (;;) {
        const verdict = await sandbox.call("studio.trial.play_on", [], STUCK_MS);
        if (Array.isArray(verdict)) return verdict.slice(0, 1).map(asSlip);
      }
    } catch (error) {
      if (error instanceof Stuck) return [asSlip(ifStuck)];
      throw error;
    }
  });
  verdicts.set(trial.join(), { tried, slips });
  return slips;
}
