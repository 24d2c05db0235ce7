// The children who have work in this browser, and their nicknames.
import { computed } from "@preact/signals";
import { allKeys, put, revision } from "./browserStorage";
import { stopStoring } from "./holding";
import { CHANGED_AT, fullKey, isWork, keysOf, NICKNAME } from "./keys";
import { openChild, SAVED_AT, splitKey, valueOf } from "./keys";
import { reloadFor } from "./tab";

export const MOST_LETTERS = 20;
// For a child who has not chosen a nickname. Each is the same word in both languages.
const ANIMALS = "Orca Koala Panda Puma Zebra Cobra Beluga Iguana Condor Gorilla".split(" ");

function animalOf(child: number): string {
  const round = Math.ceil(child / ANIMALS.length);
  return ANIMALS[(child - 1) % ANIMALS.length] + (round > 1 ? ` ${round}` : "");
}

export const nicknameOf = (child: number) => valueOf(child, NICKNAME) ?? animalOf(child);
export const changedAt = (child: number) => Number(valueOf(child, CHANGED_AT) ?? 0);
export const hasWork = (child: number) => keysOf(child).some(isWork);

function followingStorage<Value>(find: () => Value) {
  return computed(() => {
    void revision.value;
    return find();
  });
}

/** A child who has only looked at the page leaves nothing behind. The latest to work is first. */
function listed(): number[] {
  const keys = allKeys().map(splitKey);
  const theirs = keys.filter(({ child, key }) => child && (key === NICKNAME || isWork(key)));
  const children = new Set(theirs.map(({ child }) => child));
  return [...children].sort((one, other) => changedAt(other) - changedAt(one) || one - other);
}

export const nickname = followingStorage(() => nicknameOf(openChild));
export const otherChildren = followingStorage(() => listed().filter((each) => each !== openChild));
export const isListed = () => listed().includes(openChild);

/** Whether the open child has work that is in no saved file. */
export const hasUnsavedWork = followingStorage(
  () => hasWork(openChild) && Number(valueOf(openChild, SAVED_AT) ?? -1) < changedAt(openChild),
);

function isTaken(name: string, butFor?: number): boolean {
  const others = listed().filter((child) => child !== butFor);
  return others.some((child) => nicknameOf(child).toLowerCase() === name.toLowerCase());
}

/** A second Mia becomes "Mia 2". With no letters, the child is an animal again. */
export function rename(child: number, typed: string): void {
  const letters = [
    ...typed
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
  ];
  const wanted = letters.slice(0, MOST_LETTERS).join("").trim();
  let name = wanted;
  for (let count = 2; name && isTaken(name, child); count++) name = `${wanted} ${count}`;
  put(fullKey(child, NICKNAME), name || undefined);
}

/** A number that no child has, not even one who has only just sat down at another tab. */
export function unusedChild(): number {
  const inUse = (child: number) => keysOf(child).length > 0 || isTaken(animalOf(child));
  let child = 1;
  while (inUse(child)) child++;
  return child;
}

export const startNewChild = () => reloadFor(unusedChild(), { isNewChild: true });

/** All that is theirs, or only the keys that begin so. For the open child, a reload must follow. */
export function erase(child: number, start = ""): void {
  if (child === openChild) stopStoring();
  for (const key of keysOf(child)) if (key.startsWith(start)) put(fullKey(child, key), undefined);
}
