// What outlasts the tab. A browser may forbid storage, or run out of it.
import { signal } from "@preact/signals";

const PREFIX = "battaglia/";
const unstored = new Set<string>();

/** True while something that should have been stored is not. */
export const cannotStore = signal(false);

export function store(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unstored.delete(key);
  } catch {
    unstored.add(key);
  }
  cannotStore.value = unstored.size > 0;
}

/** All whose key begins so, by the rest of the key. */
export function storedUnder(start: string): Map<string, string> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return new Map(keys.map((key) => [key.slice((PREFIX + start).length), localStorage[key]]));
  } catch {
    unstored.add(start);
    cannotStore.value = true;
    return new Map();
  }
}

export const stored = (key: string) => storedUnder(key).get("");

export function whenAnotherTabStores(start: string, then: () => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + start) && then());
}
