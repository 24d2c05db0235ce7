// `battaglia check` for the work on the page, and what else a board would refuse.
import type { Files } from "../python/interpreter";
import { Sandbox } from "../python/sandbox";
import { stock } from "../work/work";
import { pageOnly } from "./dialect";
import { type Use, usesIn } from "./imports";
import { bytesIn, lists } from "./lists";
import { fleetsIn, pythonSlips } from "./python";
import { asSlip, type Slip } from "./slip";
import { type Finding, Source } from "./source";
import { spellingsIn } from "./spellings";
import type { Trial } from "./trial";

const LIMIT_MS = 20_000;
const READ_ONLY = {
  it: "Su una scheda il gioco non può cambiare i file. Usa app.remember().",
  en: "On a board the game cannot change files. Use app.remember().",
};
const NO_KEYBOARD = {
  it: "La console non ha una tastiera per input(). Usa yield from ui.key().",
  en: "The handheld has no keyboard for input(). Use yield from ui.key().",
};
const TOO_LONG = {
  it: "Questo file è troppo lungo per la memoria di una scheda. Dividilo in due.",
  en: "This file is too long for a board's memory. Split it in two.",
};

/** Gives `use` a sandbox, which ends with it, or when nobody wants its answer any more. */
export async function inSandbox<Answer>(
  files: Files,
  unwanted: AbortSignal,
  use: (sandbox: Sandbox) => Promise<Answer>,
): Promise<Answer> {
  unwanted.throwIfAborted();
  const sandbox = new Sandbox(files);
  unwanted.addEventListener("abort", () => sandbox.end());
  try {
    return await use(sandbox);
  } finally {
    sandbox.end();
  }
}

/** All that can be found in these changed files without running any of them. */
export const readSlips = async (work: Files, unwanted: AbortSignal) =>
  (await readWork(work, unwanted)).slips;

/** Those slips, and the trials that could find more. */
export function readWork(work: Files, unwanted: AbortSignal) {
  return inSandbox(stock, unwanted, async (sandbox) => {
    const ask = (name: string, ...values: unknown[]) =>
      sandbox.call("studio.checks." + name, values, LIMIT_MS);
    const files = new Map(work);
    const found: [string, ...Finding][] = [];
    const warnings: Slip[] = [];
    const compiled = new Map<string, Source>();
    const uses: Record<string, Use[]> = {};
    for (const [path, text] of work) {
      const note = (...findings: Finding[]) =>
        findings.forEach((finding) => found.push([path, ...finding]));
      const warn = (line: number, words: Slip["words"]) =>
        warnings.push({ path, line, words, stops: false });
      if (bytesIn(text) > lists.mostFileBytes) {
        note([1, "too_large", lists.mostFileBytes / 1000]);
        files.delete(path);
      } else if (/\.(txt|py)\.txt$/.test(path)) {
        note([1, "second_txt"]);
      } else if (path.endsWith(".py")) {
        const source = new Source(text);
        const refusal = (await ask("syntax_slip", path, text, stock.has(path))) as Finding | null;
        note(...pythonSlips(path, source, refusal));
        if (refusal) continue;
        compiled.set(path, source);
        uses[path] = usesIn(source);
        const { writing, typing } = pageOnly(source, uses[path]);
        for (const line of writing) warn(line, READ_ONLY);
        for (const line of typing) warn(line, NO_KEYBOARD);
        if (bytesIn(text) > lists.mostCompiledBytes) warn(1, TOO_LONG);
      }
    }
    // Any other file of ours is linked with the rest, and so may use all their names.
    const unlinked = [...compiled].filter(
      ([path]) => !stock.has(path) || lists.unlinked.includes(path),
    );
    const names = Object.fromEntries(unlinked.map(([path, source]) => [path, spellingsIn(source)]));
    const lost = await ask("private_findings", names, uses, lists.privateNames, [...stock.keys()]);
    found.push(...(lost as typeof found));
    const theirs = compiled.has(lists.fleets) ? fleetsIn(compiled.get(lists.fleets)!) : [];
    const fleets = theirs.length ? theirs : fleetsIn(new Source(stock.get(lists.fleets)!));
    const drive = [Object.fromEntries(files), [...stock.keys()], fleets];
    const answer = await ask("all_slips", ...drive, uses, found, lists.libraries);
    const { slips, trials } = answer as { slips: unknown[]; trials: Trial[] };
    return { slips: [...slips.map(asSlip), ...warnings], trials };
  });
}
