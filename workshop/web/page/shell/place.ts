// Where on the page the child is.
import { signal } from "@preact/signals";

export const TABS = [
  "play",
  "draw",
  "tunes",
  "texts",
  "fleets",
  "missions",
  "code",
  "home",
] as const;
export type Tab = (typeof TABS)[number];

/** `name` is an entry's, a fleet's or a mission's number. An editor chooses what is left out. */
export interface Place {
  tab: Tab;
  path?: string;
  name?: string;
  line?: number;
}

export const place = signal<Place>({ tab: "play" });
const lastIn = new Map<Tab, Place>();

export function goTo(to: Place): void {
  lastIn.set(to.tab, to);
  place.value = to;
}

export const openTab = (tab: Tab) => goTo(lastIn.get(tab) ?? { tab });
