// The game as a board gets it, and its zip.
import { strToU8, zipSync } from "fflate";
import { assetsIn } from "../assets";
import { words } from "../language";
import { readSlips } from "../slips/check";
import type { Slip } from "../slips/slip";
import { checkWork } from "../slips/slips";
import { type Change, changes, digestOfStock, stock } from "../work/work";
import { type Build, digest, facts, type Files, isInGame, isOwnBuild, isTyped } from "./facts";
import {
  isLinked,
  libraryOf,
  type Listed,
  manifestOf,
  modulesOf,
  Refusal,
  sourceOf,
  twinOf,
} from "./facts";

export type Work = ReadonlyMap<string, Change>;

const say = words({
  noCompiler: [
    "Questa copia della pagina non ha il gioco per Pico W, nRF52840 ed ESP32. Salva il tuo file, e chiedi a un adulto di usare «battaglia install --from».",
    "This copy of the page lacks the game for a Pico W, an nRF52840 or an ESP32. Save your file, and ask an adult to use “battaglia install --from”.",
  ],
  noLinker: [
    "{} va compilato per questa scheda, e la pagina non sa farlo. Salva il tuo file, e chiedi a un adulto di usare «battaglia install --from».",
    "{} must be compiled for this board, which the page cannot do. Save your file, and ask an adult to use “battaglia install --from”.",
  ],
  fixed: ["alla console serve com'era", "a handheld needs it as it was"],
  older: ["viene da un'altra versione del gioco", "it comes from another version of the game"],
  size: ["è vuoto, o troppo lungo", "it is empty, or too long"],
});

/** Why the installer would not take this change. "" if it would. */
export function unfit(path: string, { text, base }: Change): string {
  if (!isInGame(path)) return say("fixed");
  if (!stock.has(path)) return base && say("older");
  if (!isTyped(path) && !path.endsWith(".py")) return say("fixed");
  if (!isTyped(path) && base !== digestOfStock(path)) return say("older");
  const { mostKb, mostLines } = facts.work;
  const long =
    strToU8(text).length > mostKb * 1024 || text.trimEnd().split("\n").length > mostLines;
  return long || !text.trim() ? say("size") : "";
}

/** What can go to a board, its slips, and why the rest cannot. */
export async function checkedWork() {
  const found = await checkWork();
  const all = [...changes.value];
  const work = new Map(all.filter((change) => !unfit(...change)));
  const behind = all.filter(([path]) => !work.has(path));
  // Without those, the rest may have other slips.
  const others = behind.length ? await slipsIn(work) : [];
  const slips = found.filter(({ path }) => !behind.some(([each]) => each === path));
  return {
    work,
    slips: slips.length ? slips : others,
    behind: behind.map(([path, change]) => `${path}: ${unfit(path, change)}`),
  };
}

export function slipsIn(work: Work, beside = new Map<string, string>()): Promise<Slip[]> {
  const texts = [...work].map(([path, { text }]) => [path, text] as const);
  return readSlips(new Map([...beside, ...texts]), new AbortController().signal);
}

/** The stock game and its libraries, with code.py last. */
export function programOf(build: Build): Files {
  const modules = modulesOf(build);
  if (build !== "source" && !modules.size) throw new Refusal(say("noCompiler"));
  const leftOut = build === "small_modules" ? facts.board.notOnASmallDrive : [];
  const sources = [...assetsIn("boards/libraries/"), ...assetsIn("drive/")];
  sources.sort(([one], [other]) => Number(one === "code.py") - Number(other === "code.py"));
  const files = sources.map(([path, source]) => {
    const module = modules.get(twinOf(path));
    return module
      ? ([twinOf(path), module] as const)
      : ([path, modules.get(path) ?? source] as const);
  });
  const isLeftOut = (path: string) => leftOut.includes(path) || leftOut.includes(twinOf(path));
  return new Map(files.filter(([path]) => !isLeftOut(path)));
}

/** Source cannot run beside linked modules, and only the installer can link. */
export function refuseToLink(paths: string[], build: Build): void {
  const needsLinking = (path: string) =>
    sourceOf(path) !== path || (build !== "source" && isLinked(path));
  const path = paths.find(needsLinking);
  if (path) throw new Refusal(say("noLinker", path));
}

export const filesOf = (work: Work): Files =>
  new Map([...work].map(([path, { text }]) => [path, strToU8(text)]));

/** For a manifest. An edited file is listed as what it began from, and so is known for edited. */
export function listingOf(program: Files, work: Work): Listed {
  const needed = [...program].filter(([path, code]) => libraryOf(path) || !isOwnBuild(path, code));
  const { gameRow, gameDigest } = facts.drive;
  const isPrecompiled = [...program.keys()].some((path) => path.endsWith(".mpy"));
  return new Map([
    ...(isPrecompiled ? [[gameRow, gameDigest] as const] : []),
    ...needed.map(([path, bytes]) => [path, digest(bytes)] as const),
    ...[...work].map(([path, { base }]) => [path, base] as const),
  ]);
}

function zipped(program: Files, work: Work, papers: Files): Blob {
  const manifest = manifestOf(listingOf(program, work));
  const files = Object.fromEntries([...papers, ...program, ...filesOf(work)]);
  const zip = zipSync({ [facts.drive.manifest]: manifest, ...files });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

/** As `battaglia install --zip` makes it. */
export function zipOfGame(work: Work, build: Build): Blob {
  refuseToLink([...work.keys()], build);
  return zipped(programOf(build), work, assetsIn("boards/papers/"));
}
