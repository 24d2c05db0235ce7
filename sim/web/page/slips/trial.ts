// Plays some games with each edited computer player, as `battaglia check` does.
import type { Files } from "../python/interpreter";
import { Stuck } from "../python/sandbox";
import { stock } from "../work/work";
import { inSandbox } from "./check";
import { guarded } from "./loops";
import { asSlip, type Slip } from "./slip";

const STUCK_MS = 4000;
const verdicts = new Map<string, { tried: string; slips: Slip[] }>();

/** The player, and any new modules that it may import. The judges stay the game's own. */
const codeOf = (player: string, work: Files) =>
  [...work].filter(([path]) => path === player || isNewModule(path));

/** A folder named like one of our modules would be imported in its place. */
const isNewModule = (path: string) =>
  path.endsWith(".py") && !stock.has(path) && !stock.has(path.replace(/\/[^/]*$/, ".py"));

/** Undefined if it has not been tried as it is now. */
export function verdictOn(player: string, work: Files): Slip[] | undefined {
  const last = verdicts.get(player);
  return last?.tried === JSON.stringify(codeOf(player, work)) ? last.slips : undefined;
}

export async function tryPlayer(player: string, work: Files, unwanted: AbortSignal) {
  const code = codeOf(player, work);
  const files = new Map(stock);
  for (const [path, text] of code) files.set(path, guarded(path, text));
  const slips = await inSandbox(files, unwanted, async (sandbox) => {
    const ifStuck = await sandbox.call("studio.trial.begin", [player], 5 * STUCK_MS);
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
  verdicts.set(player, { tried: JSON.stringify(code), slips });
}
