// The zip that a child takes home: for the page to open again, and for the commands.
import { strToU8, zipSync } from "fflate";
import { type Change, MANIFEST } from "../work/work";

/** What is no file of the game's. workshop/installer/source.py knows it by the same name. */
export const CHILD_FILE = "battaglia-child.json";

/** An edited file is listed as what it began from, and so is known for edited. */
function manifestOf(work: ReadonlyMap<string, Change>): string {
  const edited = [...work.keys()].filter((path) => work.get(path)!.base).sort();
  const rows = edited.map((path) => `${work.get(path)!.base} ${path}`);
  return [MANIFEST.heading, ...rows, ""].join("\n");
}

export function zipOfWork(work: ReadonlyMap<string, Change>): Blob {
  const files = { [MANIFEST.name]: strToU8(manifestOf(work)) };
  for (const [path, { text }] of work) files[path] = strToU8(text);
  return new Blob([zipSync(files) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

export function download(name: string, zip: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(zip); // Never revoked: a browser may ask where to put it first.
  link.click();
}
