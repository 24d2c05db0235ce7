// Tells the handhelds' saves of each mission that changes, in Missions, in Words or in Code.
import { computed } from "@preact/signals";
import { language, LANGUAGES } from "../language";
import { handhelds } from "../play/room";
import { ask, readersReady } from "../python/readers";
import { read } from "../work/work";
import { listed, PATH, rowItem, wordsItem, wordsPath } from "./file";

/** What each deleted mission was. If it comes back as it was, as by Undo, it keeps its stars. */
const deleted = new Map<number, string>();

export const forgetDeleted = (number: number) => void deleted.delete(number);

const sources = computed(
  () => readersReady.value && [PATH, ...LANGUAGES.map(wordsPath)].map(read).join(),
);

function contentOf(number: number, version: "read" | "original"): string {
  const items = [rowItem(number), ...LANGUAGES.map((each) => wordsItem(number, each))];
  return items.map((item) => item[version]()?.trim()).join();
}

export function followMissions(): void {
  let last: Map<number, string> | undefined;
  sources.subscribe((ready) => {
    if (!ready || listed.value.slip) return;
    const before = last;
    last = new Map(listed.value.missions.map(({ number }) => [number, contentOf(number, "read")]));
    for (const number of before ? new Set([...before.keys(), ...last.keys()]) : []) {
      const [was, is] = [before!.get(number), last.get(number)];
      if (was === is) continue;
      const isNew = !was && is !== deleted.get(number) && is !== contentOf(number, "original");
      if (!is) deleted.set(number, was!);
      const change = [number, isNew, language.value];
      for (const handheld of handhelds)
        handheld.amend((saved) => ask<string>("saves.with_mission_changed", [saved, ...change]));
    }
  });
}
