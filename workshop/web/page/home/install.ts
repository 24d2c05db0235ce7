// Puts the game and the work on one drive.
//
// From the first change to the game until the last, the notice in code.txt is on the drive. So a
// board never runs half an install, and the next one carries on from what is there.
import { strToU8 } from "fflate";
import { words } from "../language";
import type { Slip } from "../slips/slip";
import { store, stored, storedUnder } from "../storage";
import { GAMES_PY, gameTxts } from "../work/oldGames";
import { stock } from "../work/work";

import { type Board, readBoard, screenOf } from "./board";
import { Disk } from "./disk";
import { digest, facts, gameOf, type Files, Refusal, textsOf } from "./facts";
import { bytesNeeded, makePlan, OWN_NAMES, type Plan, type Wishes } from "./plan";
import { programOf, refuseToLink, slipsIn, type Work } from "./program";

const say = words({
  noBoard: [
    "Questa non è una console: manca boot_out.txt. Scegli proprio CIRCUITPY, non una cartella che c'è dentro.",
    "This is not a handheld: it has no boot_out.txt. Choose CIRCUITPY itself, not a folder inside it.",
  ],
  noFirmware: [
    "Questa scheda aspetta ancora CircuitPython. Chiedi a un adulto di metterlo: è su circuitpython.org.",
    "This board is still waiting for its firmware. Ask an adult for CircuitPython, from circuitpython.org.",
  ],
  folder: [
    "Sulla console c'è una cartella che si chiama {}. Cambiale nome e riprova.",
    "The handheld has a folder called {}. Rename it and try again.",
  ],
  full: [
    "La console è troppo piena: servono {} KB liberi. Copia sul computer le cartelle backup, cancellale dalla console e svuota il cestino.",
    "The handheld is too full: it needs {} KB free. Copy its backup folders to the computer, delete them, and empty the trash.",
  ],
  locked: [
    "Non riesco a scrivere sulla console, e non ho cambiato niente. Stacca il cavo, riattaccalo e riprova.",
    "I cannot write to the handheld, and have changed nothing. Unplug it, plug it in and try again.",
  ],
  cut: [
    "La copia si è fermata a {}. Riattacca il cavo e riprova: ripartirò da lì.",
    "The copy stopped at {}. Plug the cable in again and try again: I will go on from there.",
  ],
  stray: [
    "Sulla console resta {}, che non fa parte del gioco.",
    "{} stays on the handheld, and is no part of the game.",
  ],
});

export interface Job {
  disk: Disk;
  board: Board;
  wishes: Wishes;
  plan: Plan;
  warnings: string[];
  /** In the board's own files that stay. */
  slips: Slip[];
}

const PUT = "put/";
const CHECKED = /^(game|hw)\/.*\.(py|txt)$/;
const NOTICE = facts.drive.notice;

/** Only reads. */
export async function prepare(root: FileSystemDirectoryHandle, work: Work): Promise<Job> {
  const board = readBoard(await bootOutOf(root));
  const program = programOf(board.build);
  const disk = new Disk(root);
  await disk.scan();
  const folder = OWN_NAMES.find((name) => disk.folders.has(name));
  if (folder) throw new Refusal(say("folder", folder));
  const { notice, warnings } = screenOf(board, disk.files.get(facts.drive.settings));
  const earlier = new Map<string, string>(JSON.parse(stored(PUT + board.uid + "/") ?? "[]"));
  const wishes: Wishes = { program, work, notice, earlier, broken: [], converted: new Map() };
  const { kept } = makePlan(disk, wishes);
  refuseToLink([...work.keys(), ...kept], board.build);
  wishes.converted = await gameTxtsFor(disk, kept);
  const slips = await slipsBeside(work, disk, kept);
  // The first menu reads a game's picture. Any other file of a child's game stops only that game.
  const spoils = ({ path, stops }: Slip) =>
    stops &&
    kept.includes(path.toLowerCase()) &&
    (stock.has(path) || path.endsWith("/menu_pictures.txt"));
  wishes.broken = slips.filter(spoils).map(({ path }) => path.toLowerCase());
  const strays = facts.drive.strays.filter((name) => disk.files.has(name));
  return {
    disk,
    board,
    wishes,
    plan: makePlan(disk, wishes),
    warnings: [...board.warnings, ...warnings, ...strays.map((name) => say("stray", name))],
    slips: slips.filter((slip) => !spoils(slip)),
  };
}

/** Nothing else is read until this says that the folder is a board. */
async function bootOutOf(root: FileSystemDirectoryHandle): Promise<Uint8Array> {
  let why: "noBoard" | "noFirmware" = "noBoard";
  for await (const handle of root.values()) {
    const name = handle.name.toLowerCase();
    if (name === "info_uf2.txt") why = "noFirmware";
    if (name === "boot_out.txt" && handle.kind === "file")
      return new Uint8Array(await (await handle.getFile()).arrayBuffer());
  }
  throw new Refusal(say(why));
}

/** Of those games in an older release's games.py that stay on the board. */
async function gameTxtsFor(disk: Disk, kept: string[]): Promise<Files> {
  if (!disk.files.has(GAMES_PY)) return new Map();
  const isRead = ([path]: [string, Uint8Array]) =>
    /^game\/(games\.py|texts_..\.txt)$/.test(path) || (gameOf(path) && kept.includes(path));
  const texts = await textsOf(new Map([...disk.files].filter(isRead)));
  return new Map([...gameTxts(texts)].map(([path, text]) => [disk.spelled(path), strToU8(text)]));
}

/** Those that the board's own files would have, once the work has joined them. */
async function slipsBeside(work: Work, disk: Disk, kept: string[]): Promise<Slip[]> {
  const files: Files = new Map();
  for (const path of kept.filter((each) => stock.has(each) || CHECKED.test(each))) {
    const bytes = disk.files.get(path)!.subarray(0, facts.zip.mostFileBytes + 1);
    files.set(gameOf(path) ? disk.spelled(path) : path, bytes);
  }
  return files.size ? slipsIn(work, await textsOf(files)) : [];
}

export const hasNothingToDo = ({ interrupted, removals, backups, writes }: Plan) =>
  !(interrupted || removals.length || backups.length || writes.size);

export async function carryOut(job: Job, progress: (share: number) => void): Promise<void> {
  const { disk, plan, wishes } = job;
  const needed = bytesNeeded(disk, plan, wishes.notice);
  const refusal = (error: unknown, otherwise: string) => {
    const full = (error as DOMException).name === "QuotaExceededError";
    return new Refusal(full ? say("full", Math.ceil(needed / 1024)) : otherwise);
  };
  await disk.tryRoom(needed).catch((error) => Promise.reject(refusal(error, say("locked"))));

  const backUp = (path: string) => async () => {
    const [copy, bytes] = [`${plan.backupFolder}/${disk.spelled(path)}`, disk.files.get(path)!];
    await disk.write(copy, bytes);
    await disk.verify(copy, bytes);
    await disk.remove(path);
  };
  const write =
    ([path, bytes]: [string, Uint8Array]) =>
    () =>
      disk.write(path, bytes);
  const steps = [
    ...plan.backups.filter((path) => path === NOTICE).map(backUp),
    () => disk.write(NOTICE, wishes.notice),
    ...[...wishes.converted].map(write), // While games.py still has their numbers.
    ...plan.removals.map((path) => () => disk.remove(path)),
    ...plan.backups.filter((path) => path !== NOTICE).map(backUp),
    ...[...plan.writes].map(write),
    // Only now, because on a damaged FAT one write can spoil an earlier file.
    ...[...plan.writes].map(
      ([path, bytes]) =>
        () =>
          disk.verify(path, bytes),
    ),
    () => disk.remove(NOTICE),
  ];
  for (const [at, step] of steps.entries()) {
    await step().catch((error) => Promise.reject(refusal(error, say("cut", disk.path))));
    progress((at + 1) / steps.length);
  }
}

/** So that the next time, the same files can be replaced without filling the drive with backups. */
export function remember({ board, wishes }: Job): void {
  const put = [...wishes.work].map(([path, { text }]) => [
    path.toLowerCase(),
    digest(strToU8(text)),
  ]);
  store(PUT + board.uid + "/", JSON.stringify(put));
}

/** Once the page holds other work, what it put on a board may be the only copy. */
export function forgetBoards(): void {
  for (const key of storedUnder(PUT).keys()) store(PUT + key, undefined);
}
