// Changes one mission of missions.txt, and no other line. The game's reader does the reading.
import { computed } from "@preact/signals";
import { language } from "../language";
import { ask } from "../python/readers";
import type { Slip } from "../slips/slip";
import type { Item } from "../work/items";
import { read, stock, write } from "../work/work";

export const PATH = "game/naval/voyage/missions.txt";

export type Value = number | string | number[] | string[];
export type Speech = Record<"name" | "greeting" | "parting", string>;

export interface Mission {
  number: number;
  /** That of its row, and then those of its words. Lines count from 1. */
  lines: number[];
  own: boolean;
  /** Of its columns. */
  letters: string;
  speech: Speech;
  settings: Record<string, Value> & {
    [Name in "face" | "sea" | "save" | "puzzle"]: number;
  } & { level: string; ships: number[]; islands: string[] };
}

interface Missions {
  missions: Mission[];
  slip?: Slip;
}

interface Choices {
  names: string[];
  words: Record<string, string[]>;
  ranges: Record<string, [low: number, high: number]>;
  /** What a setting is when it is left out. */
  usual: Record<string, Value>;
  /** A picture of the cells that each one likes. */
  habits: Record<string, string[]>;
  island: string[];
  most: number;
  finale: number;
  firstPrizeFace: number;
}

export const missionsWith = (drafts: Record<string, string>) =>
  ask<Missions>("missions.listed", [language.value], drafts);

export const choices = computed(() => ask<Choices>("missions.choices", []));
export const listed = computed(() => missionsWith({}));
const original = computed(() => missionsWith({ [PATH]: stock.get(PATH)! }));

const numbered = ({ missions }: Missions, number: number) =>
  missions.find((mission) => mission.number === number);

function textOf(mission: Mission | undefined, file: string): string | undefined {
  const lines = file.split("\n");
  return mission && lines.slice(mission.lines[0] - 1, mission.lines.at(-1)).join("\n");
}

/** Its text runs from its row to its last words. A new one goes where its number belongs. */
export const missionItem = (number: number): Item => ({
  key: `${PATH}:${number}`,
  read: () => textOf(numbered(listed.value, number), read(PATH)!),
  original: () => textOf(numbered(original.value, number), stock.get(PATH)!),
  write(text) {
    const lines = read(PATH)!.split("\n");
    const { missions } = listed.value;
    const own = numbered(listed.value, number)?.lines;
    const earlier = missions.findLast((mission) => mission.number < number)?.lines.at(-1);
    const from = own ? own[0] - 1 : (earlier ?? missions[0].lines[0] - 1);
    lines.splice(from, own ? own.at(-1)! - from : 0, ...(text === undefined ? [] : [text]));
    write(PATH, lines.join("\n"));
  },
});

/** Only the words of those settings change. One that has its usual value is left out. */
export function withSettings(text: string, settings: Record<string, Value>): string {
  const { names, usual } = choices.value;
  const gap = "[\\s,:=]";
  const values = `(?:${gap}+(?!(?:${names.join("|")})(?:${gap}|$))[^\\s,:=]+)*`;
  return text.replace(/.*/, (row) => {
    for (const [name, value] of Object.entries(settings)) {
      const found = new RegExp(`(${gap}+)${name}(?=${gap}|$)${values}(${gap}*)`, "i");
      const left = value === usual[name] || String(value) === "";
      const words = [name, value].flat().join(" ");
      if (found.test(row))
        row = row.replace(found, (all, before, after, at) => {
          if (!left) return before + words + after;
          return at + all.length < row.length || before.includes(":") ? before : "";
        });
      else if (!left) row = row.trimEnd().replace(/[^:,]$/, "$&,") + " " + words;
    }
    return row;
  });
}

/** Comments among its words stay, and so does each line that still says the same. */
export function withSpeech(text: string, { lines }: Mission, speech: Speech): string {
  const left = [speech.name, ...speech.greeting.split("\n"), speech.parting];
  const kept = text.split("\n").flatMap((line, at) => {
    if (!at || !lines.includes(lines[0] + at)) return line;
    const words = left.shift();
    return words === undefined ? [] : words === line.trim() ? line : "  " + words;
  });
  return [...kept, ...left.map((words) => "  " + words)].join("\n");
}
