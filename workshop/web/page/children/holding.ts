// One tab at a time holds a child's work, and only that tab stores any of it.
// The holder leaves its mark in storage, and looks for it before each write. A Web Lock tells
// whether a mark's tab still lives. Plain http has no locks, and there any mark is believed.
import { signal } from "@preact/signals";
import { readDirectly, whenAnotherTabWrites, writeDirectly } from "./browserStorage";
import { FILE, fullKey, HOLDER, LAST, openChild, splitKey } from "./keys";
import { type Arrival, reloadFor, remember } from "./tab";

const MARK = String(Math.random());
const MARK_KEY = fullKey(openChild, HOLDER);
const locks: LockManager | undefined = navigator.locks;
const lockOf = (child: number) => `battaglia/${child}`;

/** True once another tab has the open child's work. Only a reload brings it back. */
export const heldElsewhere = signal(false);
let mayStore = readDirectly(MARK_KEY) === undefined;
let marked = false;

export async function isOpenInATab(child: number): Promise<boolean> {
  if (readDirectly(fullKey(child, HOLDER)) === undefined) return false;
  const living = await locks?.query().catch(() => undefined); // Refused where storage is.
  return living?.held?.some(({ name }) => name === lockOf(child)) ?? true;
}

function removeMark(): void {
  if (readDirectly(MARK_KEY) === MARK) writeDirectly(MARK_KEY, undefined);
  marked = false;
}

/** Before the work is erased, so that no running game brings a part of it back. */
export function stopStoring(): void {
  mayStore = false;
  removeMark();
}

function giveWay(): void {
  stopStoring();
  heldElsewhere.value = true;
}

/** A tab that has slept may come to write before it hears of another. */
export function isHolding(): boolean {
  if (marked && readDirectly(MARK_KEY) !== MARK) giveWay();
  return mayStore;
}

function onAnotherTabsWrite(full: string): void {
  const { child, key } = splitKey(full);
  if (child !== openChild || !isHolding()) return;
  // An older page leaves no mark. work.ts follows its files, but a running game cannot follow.
  if (key !== HOLDER && !key.startsWith(FILE)) giveWay();
}

/** Whether this tab now holds the open child's work. */
export async function takeHold(): Promise<boolean> {
  remember({ child: openChild });
  if (await isOpenInATab(openChild)) {
    giveWay();
    return false;
  }
  mayStore = true;
  marked = writeDirectly(MARK_KEY, MARK);
  writeDirectly(LAST, String(openChild));
  locks
    ?.request(lockOf(openChild), { steal: true }, () => new Promise(() => {}))
    .catch((error: Error) => error.name === "AbortError" && giveWay());
  whenAnotherTabWrites(onAnotherTabsWrite);
  addEventListener("pagehide", () => isHolding() && removeMark());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return true;
}

/** The other tab has stored all that it did, and gives way when it misses its mark. */
export function takeOver(arrival: Arrival): void {
  writeDirectly(MARK_KEY, undefined);
  reloadFor(openChild, arrival);
}
