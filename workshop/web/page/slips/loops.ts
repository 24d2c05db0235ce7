// Makes each `while` in an edited file ask port/loops.py whether it may go on.
import type { Files } from "../python/interpreter";
import { changes, drive } from "../work/work";
import { partsOf, Source } from "./source";

/** The drive, as a sandbox should run it. */
export function driveToRun(): Files {
  const files = drive();
  for (const [path, { text }] of changes.value) files.set(path, guarded(path, text));
  return files;
}

/** Every line keeps its number. */
export function guarded(path: string, text: string): string {
  if (!path.endsWith(".py") || !text.includes("while")) return text;
  const source = new Source(text);
  for (const loop of source.nodes.filter((node) => node.name === "WhileStatement").reverse()) {
    const [keyword, test, body] = partsOf(loop);
    if (body?.name !== "Body" || test.type.isError) continue; // Python will refuse it as it stands.
    const line = source.lines.lineAt(loop.from);
    const guard = `__may_turn__(${JSON.stringify(path)}, ${line.number}, ${loop.from - line.from})`;
    const condition = text.slice(keyword.to, body.from);
    text = `${text.slice(0, keyword.to)} ${guard} and (${condition})${text.slice(body.from)}`;
  }
  return text;
}
