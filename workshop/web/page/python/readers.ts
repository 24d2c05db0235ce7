// The game's own readers, on the page's thread, so that an editor gets its answer at once.
// This Python has the child's .txt files, but never any .py but our own.
import { signal } from "@preact/signals";
import { changes, stock } from "../work/work";
import { type Interpreter, startPython } from "./interpreter";
import { portFiles, wasm } from "./runtime";

let python: Interpreter;
let starting: Promise<void> | undefined;
const written = new Map<string, string>();

export const readersReady = signal(false);

export function startReaders(): Promise<void> {
  starting ??= startPython(wasm, new Map([...stock, ...portFiles])).then((started) => {
    python = started;
    readersReady.value = true;
  });
  return starting;
}

/** Calls a function of workshop/web/studio, named like "outline.outline". `drafts` stand in for files. */
export function ask<Answer>(name: string, values: unknown[], drafts: Record<string, string> = {}) {
  for (const path of new Set([
    ...written.keys(),
    ...changes.value.keys(),
    ...Object.keys(drafts),
  ])) {
    const text = drafts[path] ?? changes.value.get(path)?.text ?? stock.get(path);
    if (!path.endsWith(".txt") || text === written.get(path)) continue;
    python.write(path, text);
    if (text === undefined) written.delete(path);
    else written.set(path, text);
  }
  return JSON.parse(python.call("studio." + name, values)) as Answer;
}
