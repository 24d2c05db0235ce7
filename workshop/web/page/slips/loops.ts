// Makes each loop in an edited file ask port/loops.py whether it may go on.
import type { Files } from "../python/interpreter";
import { changes, drive } from "../work/work";
import { partsOf, Source } from "./source";

/** After which each kind of loop has its guard. */
const KEYWORDS: Record<string, string> = { WhileStatement: "while", ForStatement: "in" };

/** The drive, as a sandbox should run it. */
export function driveToRun(): Files {
  const files = drive();
  for (const [path, { text }] of changes.value) files.set(path, guarded(path, text));
  return files;
}

/** Every line keeps its number. */
export function guarded(path: string, text: string): string {
  if (!path.endsWith(".py")) return text;
  const source = new Source(text);
  for (const loop of source.nodes.filter(({ name }) => name in KEYWORDS).reverse()) {
    const [keyword, body] = [loop.getChild(KEYWORDS[loop.name]), loop.getChild("Body")];
    // Python will refuse it as it stands.
    if (!keyword || !body || partsOf(loop).some((part) => part.type.isError)) continue;
    const line = source.lines.lineAt(loop.from);
    const place = `__depth__(), ${loop.from - line.from}, ${JSON.stringify(path)}, ${line.number}`;
    const own = text.slice(keyword.to, body.from);
    const guard =
      keyword.name === "in"
        ? `__each_turn__(${place}, (${own}))`
        : `__may_turn__(${place}) and (${own})`;
    text = `${text.slice(0, keyword.to)} ${guard}${text.slice(body.from)}`;
  }
  return text;
}
