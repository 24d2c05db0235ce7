// The drive that both handhelds run: the game's own files, and the child's changes to them.
import { signal } from "@preact/signals";
import { textAsset, textsIn } from "../assets";
import { FILE, openChild, valuesOf } from "../children/keys";
import { store, whenAnotherTabStores } from "../storage";

export interface Change {
  text: string;
  /** The digest of the game's file that it began as, which may be an older page's. "" if none. */
  base: string;
}

export const stock: ReadonlyMap<string, string> = textsIn("drive/");

const manifest = textAsset("python/battaglia-files.txt").split("\n");
export const MANIFEST = { name: "battaglia-files.txt", heading: manifest[0] };
export const digestOfStock = (path: string) =>
  manifest.find((line) => line.endsWith(" " + path))?.split(" ")[0] ?? "";

export const storedForm = ({ base, text }: Change) => `${base}\n${text}`;

export function changesOf(child: number): Map<string, Change> {
  const found = new Map<string, Change>();
  for (const [path, value] of valuesOf(child, FILE)) {
    const end = value.indexOf("\n");
    found.set(path, { base: value.slice(0, end), text: value.slice(end + 1) });
  }
  return found;
}

export const changes = signal<ReadonlyMap<string, Change>>(changesOf(openChild));
whenAnotherTabStores(FILE, () => (changes.value = changesOf(openChild)));

export const read = (path: string) => changes.value.get(path)?.text ?? stock.get(path);

export const paths = () => [...new Set([...stock.keys(), ...changes.value.keys()])].sort();

export const drive = () => new Map(paths().map((path) => [path, read(path)!]));

/** With no text, a file of the game's goes back to the original, and any other is removed. */
export function write(path: string, text: string | undefined, base?: string): void {
  const all = new Map(changes.peek());
  const before = all.get(path);
  base ??= before?.base ?? digestOfStock(path);
  const change = text === undefined || text === stock.get(path) ? undefined : { text, base };
  if (change?.text === before?.text && change?.base === before?.base) return;
  all.delete(path); // The latest change comes last.
  if (change) all.set(path, change);
  store(FILE + path, change && storedForm(change));
  changes.value = all;
}
