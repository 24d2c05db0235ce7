// What this child's work was when it last went to each board. That is replaced with no backup,
// or a few changes to one tune would fill the drive.
import { store, stored, storedUnder } from "../storage";

/** See Work.marks() in the planner's work.py. */
export type Marks = [place: string, digest: string][];

const PUT = "put/";

export const marksOn = (uid: string): Marks => JSON.parse(stored(`${PUT}${uid}/`) ?? "[]");

export const remember = (uid: string, marks: Marks) =>
  store(`${PUT}${uid}/`, JSON.stringify(marks));

/** When a new game takes an old one's folder, a board may have the old one's only copy. */
export function forgetGame(folder: string): void {
  for (const [key, marks] of storedUnder(PUT)) {
    const others = (JSON.parse(marks) as Marks).filter(([at]) => !at.startsWith(folder + "/"));
    store(PUT + key, JSON.stringify(others));
  }
}
