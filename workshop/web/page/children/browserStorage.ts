// localStorage, which a browser may forbid or run out of. What it does not take waits in the tab,
// and is offered again at each later write.
import { signal } from "@preact/signals";
import { memory, remember } from "./tab";

const PREFIX = "battaglia/";
const unstored = new Map(memory.unstored);

/** True while something that should have been stored is not. */
export const cannotStore = signal(false);
/** Goes up whenever any tab writes. */
export const revision = signal(0);

function unlessRefused<Answer>(use: () => Answer): Answer | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const readDirectly = (key: string) =>
  unlessRefused(() => localStorage.getItem(PREFIX + key)) ?? undefined;

/** Whether the browser took it. */
export const writeDirectly = (key: string, value: string | undefined): boolean =>
  unlessRefused(() => {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  }) ?? false;

export const valueAt = (key: string) =>
  unstored.has(key) ? unstored.get(key)!.value : readDirectly(key);

export function allKeys(): string[] {
  const ours = unlessRefused(() => Object.keys(localStorage))?.filter((key) =>
    key.startsWith(PREFIX),
  );
  const keys = new Set(ours?.map((key) => key.slice(PREFIX.length)));
  for (const [key, { value }] of unstored) keys[value === undefined ? "delete" : "add"](key);
  return [...keys];
}

export function put(key: string, value: string | undefined): void {
  const { was } = unstored.get(key) ?? { was: readDirectly(key) };
  unstored.set(key, { value, was });
  storeWhatWaits();
  revision.value = revision.peek() + 1;
}

/** The latest goes first, since it may make room. None goes over what another tab wrote since. */
function storeWhatWaits(): void {
  for (const [key, { value, was }] of [...unstored].reverse()) {
    if (value === was || readDirectly(key) !== was || writeDirectly(key, value))
      unstored.delete(key);
  }
  if (unstored.size || memory.unstored?.size || cannotStore.peek()) remember({ unstored });
  cannotStore.value = unstored.size > 0;
}

export function whenAnotherTabWrites(then: (key: string) => void): void {
  addEventListener(
    "storage",
    ({ key }) => key?.startsWith(PREFIX) && then(key.slice(PREFIX.length)),
  );
}

// On file://, a busy Chromium may give a page that asks too soon an empty storage that keeps
// nothing. Reading cookies, which we never use, waits until the browser knows the page.
unlessRefused(() => document.cookie);
storeWhatWaits();
whenAnotherTabWrites(() => revision.value++);
