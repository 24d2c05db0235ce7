// Finds the work in a zip, trusting none of it. The limits and the rules are the installer's.
import { BlobReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { CHILD_FILE } from "../children/file";
import { words } from "../language";
import { type Change, changes, drive, write } from "../work/work";
import { type Installer, Refusal, withInstaller } from "./installer";

const say = words({
  noZip: [
    "Non riesco a leggere questo file: è rovinato, oppure non è uno .zip normale.",
    "I cannot read this file: it is damaged, or it is not an ordinary .zip.",
  ],
  nothing: [
    "In questo file non ci sono modifiche che posso aprire.",
    "This file has no changes that I can open.",
  ],
});

export interface Opened {
  work: Map<string, Change>;
  /** What is no text, and so cannot be on the page. */
  leftOut: string[];
  /** The bytes of CHILD_FILE, if the zip has one. With it, `work` may be empty. */
  child?: Uint8Array;
}

const GAMES_PY = "game/games.py";

export function workIn(file: Blob): Promise<Opened> {
  return withInstaller(async (installer) => {
    await installer.ask("check_size", file.size);
    const files = await unpacked(file, installer);
    const found = await installer.askAbout<{ changes: [string, Change][]; leftOut: string[] }>(
      files,
      "work_among",
    );
    const child = files.get(CHILD_FILE);
    if (!found.changes.length && !child) throw new Refusal(say("nothing"));
    return { work: new Map(found.changes), leftOut: found.leftOut, child };
  }).catch((error) => Promise.reject(error instanceof Refusal ? error : new Refusal(say("noZip"))));
}

/** fflate's reader would believe the sizes, and skip the checksums. The installer judges the names. */
async function unpacked(file: Blob, installer: Installer): Promise<Map<string, Uint8Array>> {
  const how = { useWebWorkers: false, checkCrc32: true, filenameValidation: "tolerant" } as const;
  const entries = await new ZipReader(new BlobReader(file), how).getEntries();
  const members = entries
    .filter((entry) => !entry.directory)
    .filter(({ filename }) => !/[/\\]$/.test(filename));
  const chosen = await installer.ask<[at: number, path: string][]>(
    "paths_to_unpack",
    members.map(({ filename }) => filename.replaceAll("\\", "/")),
    members.map(({ uncompressedSize }) => uncompressedSize), // Reading throws if there is more.
  );
  const files = new Map<string, Uint8Array>();
  for (const [at, path] of chosen)
    files.set(path, await members[at].getData(new Uint8ArrayWriter()));
  return files;
}

/** For an older release's stored work. A games.py that names no game of the child's stays. */
export async function convertOldGames(): Promise<void> {
  if (!changes.peek().has(GAMES_PY)) return;
  const converted = Object.entries(
    await withInstaller((installer) =>
      installer.askAbout<Record<string, string>>(drive(), "game_txts_among"),
    ),
  );
  for (const [path, text] of converted) write(path, text);
  if (converted.length) write(GAMES_PY, undefined);
}
