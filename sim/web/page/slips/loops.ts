import type { Files } from "../python/interpreter";
import { drive } from "../work/work";

/** The drive, as a sandbox should run it. */
export function driveToRun(): Files {
  return drive();
}
