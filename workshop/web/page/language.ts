import { signal } from "@preact/signals";
import { store, stored } from "./storage";

export const LANGUAGES = ["it", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

const preferred = stored("language") ?? navigator.language;
export const language = signal<Language>(preferred.toLowerCase().startsWith("it") ? "it" : "en");

export function chooseLanguage(chosen: Language): void {
  language.value = chosen;
  store("language", chosen);
}

/** From a table of Italian and English, makes say(name, ...values). Each value fills one {}. */
export function words<Name extends string>(table: Record<Name, readonly [string, string]>) {
  return (name: Name, ...values: (string | number)[]): string =>
    table[name][LANGUAGES.indexOf(language.value)].replace(/\{\}/g, () => String(values.shift()));
}
