// Finds the work in a zip, trusting none of it. The limits and the rules are the installer's.
import { BlobReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { CHILD_FILE } from "../children/file";
import { words } from "../language";
import { type Change, digestOfStock, stock } from "../work/work";
import { baseOf, digest, facts, type Files, isInGame, isOwnBuild } from "./facts";
import { listedIn, parentsOf, Refusal, sourceOf, stockFolders, textsOf } from "./facts";

const say = words({
  noZip: [
    "Non riesco a leggere questo file: è rovinato, oppure non è uno .zip normale.",
    "I cannot read this file: it is damaged, or it is not an ordinary .zip.",
  ],
  tooLarge: [
    "Questo file è troppo grande: può avere al massimo {} MB, in {} file.",
    "This file is too large: it may hold {} MB at most, in {} files.",
  ],
  tooLong: ["{} è troppo lungo: al massimo {} KB.", "{} is too long: {} KB at most."],
  outside: ["«{}» porta fuori dalla console.", "“{}” leads outside the handheld."],
  badName: ["La console non accetta il nome «{}».", "A handheld cannot store the name “{}”."],
  twice: ["In questo file «{}» c'è due volte.", "This file holds “{}” twice."],
  taken: ["«{}» ha il nome di un pezzo del gioco.", "“{}” has the name of a part of the game."],
  noGame: [
    "Qui dentro non c'è Battaglia Navale: manca la cartella game.",
    "Battaglia Navale is not in this file: it has no folder called game.",
  ],
  many: [
    "Qui dentro ci sono più console. Fai lo .zip di una sola cartella, come «{}».",
    "This file holds several handhelds. Zip just one folder, such as “{}”.",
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

interface Member {
  name: string;
  /** What it claims. read() throws as soon as there is more. */
  size: number;
  read(): Promise<Uint8Array>;
}

const { mostMb, mostFiles, mostFileBytes, deepest } = facts.zip;
const MOST_BYTES = mostMb * 1024 * 1024;
const BAD_NAME = new RegExp(`^(?:${facts.zip.badName})$`, "isu");
const MOST_SHOWN = 120;

const about = (why: Parameters<typeof say>[0], name: string) =>
  new Refusal(say(why, name.slice(0, MOST_SHOWN)));
const tooLarge = () => new Refusal(say("tooLarge", mostMb, mostFiles));

export async function workIn(file: Blob): Promise<Opened> {
  if (file.size > MOST_BYTES) throw tooLarge();
  try {
    const members = await membersOf(file);
    const opened = await withoutStock(await unpacked(inGame(members)));
    if (!opened.work.size && !opened.child) throw new Refusal(say("nothing"));
    return opened;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(say("noZip"));
  }
}

/** fflate's reader would believe the sizes, and skip the checksums. The names are judged below. */
async function membersOf(file: Blob): Promise<Member[]> {
  const how = { useWebWorkers: false, checkCrc32: true, filenameValidation: "tolerant" } as const;
  const entries = await new ZipReader(new BlobReader(file), how).getEntries();
  return entries
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      name: entry.filename.replaceAll("\\", "/"),
      size: entry.uncompressedSize,
      read: () => entry.getData(new Uint8ArrayWriter()),
    }));
}

/** By their path on the drive. They may be at the top, or in one folder that was zipped. */
function inGame(all: Member[]): Member[] {
  const members = all.filter(({ name }) => !name.endsWith("/"));
  const outside = members.find(({ name }) => /^\/|(^|\/)\.\.(\/|$)/.test(name));
  if (outside) throw about("outside", outside.name);
  const start = new RegExp("^" + facts.zip.top, "i");
  const tops = new Set(members.flatMap(({ name }) => name.match(start)?.[0] ?? []));
  const [top] = [...tops].sort((one, other) => one.length - other.length);
  if (top === undefined) {
    const inner = members.map(({ name }) => name.match(/^(?!__MACOSX).*\/([^/]+)\/game\//)?.[1]);
    const board = inner.find(Boolean); // As in a zip of all that `battaglia collect` has made.
    throw board ? about("many", board) : new Refusal(say("noGame"));
  }
  if (top !== "" && top !== "./" && tops.size > 1) throw about("many", top.slice(0, -1));
  return members
    .filter(({ name }) => name.startsWith(top))
    .map((member) => ({ ...member, name: member.name.slice(top.length) }))
    .filter(
      ({ name }) =>
        isInGame(name) || [facts.drive.manifest, CHILD_FILE].includes(name.toLowerCase()),
    );
}

async function unpacked(members: Member[]): Promise<Files> {
  const bytes = members.reduce((sum, { size }) => sum + size, 0);
  if (members.length > mostFiles || bytes > MOST_BYTES) throw tooLarge();
  const files: Files = new Map();
  const taken = new Map<string, string>(); // In lower case, to its spelling. A folder's ends in /.
  for (const { name, read } of members) {
    const parts = name.split("/");
    if (parts.length > deepest || parts.some((part) => BAD_NAME.test(part)))
      throw about("badName", name);
    const path = spelled(name);
    for (const each of [...parentsOf(path).map((folder) => folder + "/"), path]) {
      const key = each.toLowerCase().replace(/\/$/, "");
      if ((taken.get(key) ?? each) !== each || files.has(each)) throw about("twice", key);
      taken.set(key, each);
    }
    files.set(path, await read());
  }
  return files;
}

/** A board is blind to case and the page is not, so the game's own names get their spelling. */
function spelled(path: string): string {
  const lower = path.toLowerCase();
  if (stock.has(lower) || [facts.drive.manifest, CHILD_FILE].includes(lower)) return lower;
  const folder = parentsOf(lower).findLast((each) => stockFolders.has(each))!;
  return folder + path.slice(folder.length);
}

async function withoutStock(files: Files): Promise<Opened> {
  const listed = listedIn(files.get(facts.drive.manifest));
  const opened: Opened = { work: new Map(), leftOut: [], child: files.get(CHILD_FILE) };
  const changed: Files = new Map();
  for (const [name, bytes] of files) {
    const path = spelled(sourceOf(name));
    if (path !== name && files.has(path)) continue; // It has been copied on again since.
    const [lower, found, today] = [path.toLowerCase(), digest(bytes), digestOfStock(path)];
    if (!isInGame(path) || found === today || found === listed.get(lower)) continue;
    // An older game, which was copied without its manifest.
    if (facts.work.released[path]?.includes(found) && baseOf(path, listed) !== today) continue;
    const isModule = listed.has(lower) || stock.has(lower.replace(/mpy$/, "py"));
    if (lower.endsWith(".mpy") && (isModule || isOwnBuild(lower, bytes))) continue;
    const hides = (folder: string) => stock.has(folder) || stock.has(folder + ".py");
    if (stockFolders.has(lower) || parentsOf(lower).some(hides)) throw about("taken", path);
    if (bytes.length <= mostFileBytes) changed.set(path, bytes);
    else if (!/\.(py|txt)$/.test(lower)) opened.leftOut.push(path);
    else throw new Refusal(say("tooLong", path, mostFileBytes / 1000));
  }
  for (const [path, text] of await textsOf(changed)) {
    if (text.includes("\0")) opened.leftOut.push(path);
    else if (text !== stock.get(path)) opened.work.set(path, { text, base: baseOf(path, listed) });
  }
  return opened;
}
