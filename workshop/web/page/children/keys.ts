// Whose each stored value is. A child is a number, from 1.
// The first child's keys have no prefix, like those of the releases that knew only one child.
// So their work is the first child's as it lies, and no closed tab can leave it half moved.
import { allKeys, valueAt } from "./browserStorage";
import { memory } from "./tab";

/** The child whose work was opened last. */
export const LAST = "last";
/** These are the computer's. Every other key is a child's. */
const SHARED = ["language", "sound", "handhelds", LAST];

export const FILE = "file/";
const ABOUT = "about/";
/** What the page notes about a child, beside their work. Times are in milliseconds. */
export const NICKNAME = ABOUT + "nickname";
export const CHANGED_AT = ABOUT + "changed";
export const SAVED_AT = ABOUT + "saved";
export const HOLDER = ABOUT + "tab";

/** It never changes while the page is loaded. */
export const openChild = memory.child ?? (Number(valueAt(LAST)) || 1);

export const isShared = (key: string) => SHARED.includes(key);

/** What this browser wrote to which board, and how it got to a screen, is true only of it. */
const NOT_WORK = [ABOUT, "put/", "journal/"];
export const isWork = (key: string) =>
  !isShared(key) && !NOT_WORK.some((start) => key.startsWith(start));

export const fullKey = (child: number, key: string) =>
  child === 1 || isShared(key) ? key : `child/${child}/${key}`;

/** The child is 0 for a key of the computer's. */
export function splitKey(full: string): { child: number; key: string } {
  const [, child, key] = full.match(/^child\/(\d+)\/(.*)/s) ?? [];
  if (child) return { child: Number(child), key };
  return { child: isShared(full) ? 0 : 1, key: full };
}

export const keysOf = (child: number) =>
  allKeys()
    .map(splitKey)
    .flatMap((each) => (each.child === child ? each.key : []));

export const valueOf = (child: number, key: string) => valueAt(fullKey(child, key));

/** Those whose key begins so, by the rest of the key. */
export function valuesOf(child: number, start: string): Map<string, string> {
  const keys = keysOf(child).filter((key) => key.startsWith(start));
  return new Map(keys.map((key) => [key.slice(start.length), valueOf(child, key)!]));
}
