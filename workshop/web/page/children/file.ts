// The zip that a child takes home: for the page to open again, and for the commands.
import { strFromU8, strToU8, zipSync } from "fflate";
import { words } from "../language";
import { type Change, changesOf, MANIFEST, storedForm } from "../work/work";
import { put } from "./browserStorage";
import { erase, hasWork, nicknameOf, rename, unusedChild } from "./children";
import { CHANGED_AT, FILE, fullKey, isWork, NICKNAME } from "./keys";
import { openChild, SAVED_AT, splitKey, valueOf, valuesOf } from "./keys";

/** What is no file of the game's. The planner's unpacking.py knows it by the same name. */
export const CHILD_FILE = "battaglia-child.json";

const say = words({
  damaged: [
    "Dentro questo file, {} è rovinato. Toglilo dallo .zip, e apro tutto il resto.",
    "Inside this file, {} is damaged. Take it out of the .zip, and I will open all the rest.",
  ],
});

type Work = ReadonlyMap<string, Change>;
interface ChildFile {
  nickname: string;
  /** Saves, stars and the like, by their key. */
  stored: Record<string, string>;
}

const NVM = /^[0-9a-f]{8192}$/;

/** No key from a file may lead into another child's work. */
const travels = (key: string) => isWork(key) && !key.startsWith(FILE) && splitKey(key).key === key;

/** An edited file is listed as what it began from, and so is known for edited. */
function manifestOf(work: Work): string {
  const edited = [...work.keys()].filter((path) => work.get(path)!.base).sort();
  const rows = edited.map((path) => `${work.get(path)!.base} ${path}`);
  return [MANIFEST.heading, ...rows, ""].join("\n");
}

function zipOf(child: number): Blob {
  const work = changesOf(child);
  const stored = Object.fromEntries(
    [...valuesOf(child, "")].filter(([key]) => travels(key)).sort(),
  );
  const childFile: ChildFile = { nickname: nicknameOf(child), stored };
  const files = {
    [MANIFEST.name]: strToU8(manifestOf(work)),
    [CHILD_FILE]: strToU8(JSON.stringify(childFile, null, 1) + "\n"),
    ...Object.fromEntries([...work].map(([path, { text }]) => [path, strToU8(text)])),
  };
  return new Blob([zipSync(files) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

export function download(name: string, zip: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(zip); // Never revoked: a browser may ask where to put it first.
  link.click();
}

/** Returns the file's name. */
export function saveToFile(child: number): string {
  const parts = nicknameOf(child)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [child];
  const name = `battaglia-${parts.join("-")}.zip`;
  download(name, zipOf(child));
  return name;
}

export const noteAsSaved = (child: number) => put(fullKey(child, SAVED_AT), String(Date.now()));

function childFileIn(bytes: Uint8Array): ChildFile {
  const isSound = ([key, value]: [string, unknown]) =>
    typeof value === "string" && (!/^save\/\d$/.test(key) || NVM.test(value));
  try {
    const { nickname, stored } = JSON.parse(strFromU8(bytes));
    if (typeof nickname === "string" && Object.entries(stored).every(isSound))
      return { nickname, stored };
  } catch {
    // It is no JSON, or has another shape.
  }
  throw new Error(say("damaged", CHILD_FILE));
}

/** Older pages wrote the child's name only in the file's, to which a browser may add " (2)". */
function nicknameIn(fileName: string): string | undefined {
  const name = fileName.match(/^battaglia-(?!navale\b)([^.(]+)/i)?.[1].replaceAll("-", " ");
  return name?.replace(/(^| )\p{L}/gu, (initial) => initial.toUpperCase());
}

/** Puts an opened file beside everybody's work, and returns whose it now is. A reload must follow. */
export function addChildFrom(fileName: string, work: Work, childFile?: Uint8Array): number {
  const found = childFile && childFileIn(childFile);
  let nickname = found?.nickname ?? nicknameIn(fileName);
  if (!hasWork(openChild)) {
    // They sat down only to open this file.
    nickname = valueOf(openChild, NICKNAME) ?? nickname;
    erase(openChild);
  }
  const child = unusedChild();
  for (const [path, change] of work) put(fullKey(child, FILE + path), storedForm(change));
  for (const [key, value] of Object.entries(found?.stored ?? {}))
    if (travels(key)) put(fullKey(child, key), value);
  rename(child, nickname ?? "");
  put(fullKey(child, CHANGED_AT), String(Date.now()));
  noteAsSaved(child);
  return child;
}
