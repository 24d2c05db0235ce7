// What the installer knows, from for_boards.py, and its ways of telling one file from another.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { strFromU8, strToU8 } from "fflate";
import { assetsIn, jsonAsset } from "../assets";
import { inSandbox } from "../slips/check";
import { digestOfStock, stock } from "../work/work";

export type Files = Map<string, Uint8Array>;
/** By path, the digest of the stock file that was installed there. */
export type Listed = Map<string, string>;

type Texts<Name extends string> = Record<Name, string>;
interface Facts {
  board: Texts<"greeting" | "field" | "unfinished" | "smallDrive"> &
    Texts<"tooSmall" | "noHashlib" | "supported" | "littleRam" | "psram"> &
    Record<"bootBytes" | "newestTried" | "newestWithFormat", number> &
    Record<"profiles" | "notOnASmallDrive", string[]> & { oldest: number[] };
  drive: Texts<"manifest" | "manifestHeader" | "notice" | "scratch" | "settings" | "template"> &
    Texts<"gameRow" | "gameDigest" | "keptSource"> &
    Record<"ourFolders" | "strays", string[]> & { library: string; clusterBytes: number };
  zip: Texts<"badName" | "top"> &
    Record<"mostMb" | "mostFiles" | "mostFileBytes" | "deepest", number>;
  work: Record<"folders" | "typed", string[]> &
    Record<"mostKb" | "mostLines", number> & { never: string; released: Record<string, string[]> };
}

export const facts = jsonAsset<Facts>("boards/facts.json");

/** Its message is for the child. */
export class Refusal extends Error {}

export const digest = (bytes: Uint8Array) => bytesToHex(sha256(bytes)).slice(0, 16);

export const same = (one?: Uint8Array, other?: Uint8Array) =>
  !!one && one.length === other?.length && one.every((byte, at) => byte === other[at]);

const READING_MS = 30_000;

/** As the handheld reads them, however they were saved. Odd ones are slow, so it is in a sandbox. */
export const textsOf = (files: Files) =>
  inSandbox(stock, AbortSignal.timeout(READING_MS), async (sandbox) => {
    const texts = new Map<string, string>();
    for (const [path, bytes] of files) {
      const text = await sandbox.call("studio.drives.text_of", [bytesToHex(bytes)], READING_MS);
      texts.set(path, String(text));
    }
    return texts;
  });

export function listedIn(manifest: Uint8Array = new Uint8Array()): Listed {
  const lines = strFromU8(manifest).matchAll(/^[ \t]*([0-9a-f]+)[ \t]+(\S+)[ \t]*$/gm);
  const rows = [...lines].map(([, listed, path]) => [path, listed] as const);
  return new Map(rows.filter(([path]) => /\/|\.py$/.test(path))); // Never settings or a class list.
}

export function manifestOf(listed: Listed): Uint8Array {
  const known = [...listed.keys()].filter((path) => listed.get(path)).sort();
  const lines = known.map((path) => `${listed.get(path)} ${path}\n`);
  return strToU8(facts.drive.manifestHeader + lines.join(""));
}

/** The folders that a path lies in, from the top. */
export const parentsOf = (path: string) =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

export const stockFolders = new Set([...stock.keys()].flatMap(parentsOf));

/** The folder of a child's own game, if the file is in one. */
export function gameOf(path: string): string | undefined {
  const folder = path.match(/^game\/[^/]+(?=\/)/i)?.[0];
  return folder && !stockFolders.has(folder.toLowerCase()) ? folder : undefined;
}

/** Whether work could be in this file. */
export const isInGame = (path: string) =>
  facts.work.folders.includes(parentsOf(path)[0]?.toLowerCase()) &&
  !new RegExp(facts.work.never, "i").test(path);

/** Whether it is meant for editing, in any version of the game. */
export const isTyped = (path: string) => facts.work.typed.includes(path);

export const libraryOf = (path: string) => path.match("^" + facts.drive.library)?.[0];
export const twinOf = (path: string) => path.replace(/\.py$/, ".mpy");

/** Only the installer writes a module that begins with its own name. */
export function isOwnBuild(path: string, bytes: Uint8Array): boolean {
  const start = strFromU8(bytes.subarray(0, path.length + 12), true);
  return path.endsWith(".mpy") && start[0] === "C" && start.includes(path + "\0");
}

/** Precompiled to spare the heap, or the drive; or not at all. */
export type Build = "modules" | "small_modules" | "source";

/** The files that differ from their source. There are none if the PC that built the page had no compiler. */
export const modulesOf = (build: Build): Files => assetsIn(`boards/${build}/`);

/** Whether a precompiled board has this file of the game's as a linked module. */
export const isLinked = (path: string) => stock.has(path) && path.endsWith(".py") && !isTyped(path);

/** The path of the module whose kept source this is. Any other stays as it is. */
export function sourceOf(path: string): string {
  const { keptSource } = facts.drive;
  const isKept = path.toLowerCase().endsWith(keptSource) && !gameOf(path);
  return isKept ? path.slice(0, -keptSource.length) + ".py" : path;
}

/** Of an edited file. Source that was copied beside today's module is taken for today's. */
export function baseOf(path: string, listed: Listed): string {
  const { gameRow, gameDigest } = facts.drive;
  const isBesideToday = isLinked(path) && listed.get(gameRow) === gameDigest;
  return listed.get(path) ?? (isBesideToday ? digestOfStock(path) : "");
}
