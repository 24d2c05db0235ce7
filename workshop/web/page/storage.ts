// What outlasts the tab: the open child's own, but for the few switches in children/keys.ts.
import { put, whenAnotherTabWrites } from "./children/browserStorage";
import { isHolding } from "./children/holding";
import {
  CHANGED_AT,
  fullKey,
  isShared,
  isWork,
  openChild,
  valueOf,
  valuesOf,
} from "./children/keys";

export const stored = (key: string) => valueOf(openChild, key);

/** All whose key begins so, by the rest of the key. */
export const storedUnder = (start: string) => valuesOf(openChild, start);

export function store(key: string, value: string | undefined): void {
  if (isShared(key)) return put(key, value);
  if (!isHolding() || value === stored(key)) return;
  put(fullKey(openChild, key), value);
  if (isWork(key)) put(fullKey(openChild, CHANGED_AT), String(Date.now()));
}

export function whenAnotherTabStores(start: string, then: () => void): void {
  whenAnotherTabWrites((key) => key.startsWith(fullKey(openChild, start)) && then());
}
