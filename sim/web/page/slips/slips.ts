import { computed, signal } from "@preact/signals";
import type { Slip } from "./slip";

/** What stopped each handheld, if anything has. */
export const crashes = signal<(Slip | undefined)[]>([]);

/** All that is known to be wrong with the work as it is now. */
export const slips = computed(() => crashes.value.filter((slip) => slip !== undefined));

/** The check's slips of the work as it is now. */
export function checkWork(): Promise<Slip[]> {
  return Promise.resolve([]);
}
