import type { Sandbox } from "../python/sandbox";
import { asFrame } from "./frame";
import type { Journal } from "./journal";

export const STUCK_MS = 4000;

/** The screen that the journal leads to. None, unless the save and the game are as they were. */
export async function replay(sandbox: Sandbox, journal: Journal, settings: unknown[]) {
  try {
    await sandbox.call("port.power.switch_on", settings, STUCK_MS);
    let end = { ...asFrame({}), saved: journal.start.saved };
    for (const steps of journal.batches()) {
      const frame = asFrame(await sandbox.call("port.power.run", [steps], STUCK_MS));
      if (frame.crash || frame.restart || frame.entering) return undefined;
      end = { ...frame, pages: frame.pages || end.pages, saved: frame.saved || end.saved };
    }
    const isAlike =
      end.saved === journal.saved && `${end.whereabouts}` === `${journal.whereabouts}`;
    return isAlike ? end : undefined;
  } catch {
    return undefined; // If the fault is the code's, a plain start meets it too, and tells of it.
  }
}
