// The files that build.py has zipped into the page.
import { gunzipSync, strFromU8, strToU8, unzipSync } from "fflate";

const zip = gunzipSync(strToU8(atob(document.getElementById("assets")!.textContent!), true));

/** Those whose path begins so, by the rest of their path. Each call copies them again. */
export function assetsIn(prefix: string): Map<string, Uint8Array> {
  const files = unzipSync(zip, { filter: (file) => file.name.startsWith(prefix) });
  return new Map(Object.entries(files).map(([path, bytes]) => [path.slice(prefix.length), bytes]));
}

export function textsIn(prefix: string): Map<string, string> {
  return new Map([...assetsIn(prefix)].map(([path, bytes]) => [path, strFromU8(bytes)]));
}

export const asset = (name: string) => assetsIn(name).get("")!;
export const textAsset = (name: string) => strFromU8(asset(name));
export const jsonAsset = <Shape>(name: string) => JSON.parse(textAsset(name)) as Shape;
