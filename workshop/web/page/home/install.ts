// Puts the game and the work on one drive. The planner decides it all, and this fetches and carries.
import { words } from "../language";
import type { Slip } from "../slips/slip";
import { checkWork, slips as knownSlips } from "../slips/slips";
import { changes } from "../work/work";
import { bytesOf, Disk, handlesIn, isFull, type Step } from "./disk";
import { type Marks, marksOn } from "./earlier";
import { type Installer, type Problem, Refusal } from "./installer";

const say = words({
  full: [
    "La console si è riempita mentre copiavo {}. Copia sul computer le cartelle backup, cancellale dalla console, svuota il cestino e riprova.",
    "The handheld filled up while I was copying {}. Copy its backup folders to the computer, delete them, empty the trash and try again.",
  ],
  locked: [
    "Non riesco a scrivere sulla console, e non ho cambiato niente. Stacca il cavo, riattaccalo e riprova.",
    "I cannot write to the handheld, and have changed nothing. Unplug it, plug it in and try again.",
  ],
  cut: [
    "La copia si è fermata a {}. Riattacca il cavo e riprova: ripartirò da lì.",
    "The copy stopped at {}. Plug the cable in again and try again: I will go on from there.",
  ],
});

interface Planned {
  /** Litter must go first; the child must agree first; it can be written; or all is there. */
  kind: "sweep" | "ask" | "write" | "none";
  steps: [action: Step["action"], path: string, target: string][];
  board: string;
  precompiled: boolean;
  interrupted: boolean;
  warnings: string[];
  toAgree: string[];
  backupFolder: string;
  moved: string[];
  copied: string[];
  lost: Problem[];
  stayed: string[];
  putBack: string[];
  /** In the board's own files that stay. */
  slips: Problem[];
  marks: Marks;
}

export type Job = Omit<Planned, "steps"> & { disk: Disk; uid: string; steps: Step[] };

/** Hands the work to the installer. Returns its slips, and what of it cannot go to a board. */
export async function reviewWork(installer: Installer) {
  await checkWork();
  const known = knownSlips.peek(); // With what has stopped a handheld, which a check may miss.
  const { behind, slips } = await installer.ask<Record<"behind" | "slips", Problem[]>>(
    "take_work",
    Object.fromEntries(changes.peek()),
  );
  const going = known.filter(({ path }) => !behind.some((each) => each.path === path));
  // Without what stays behind, the rest may have other slips.
  const others = slips.map((slip): Slip => ({
    ...slip,
    words: { it: slip.words, en: slip.words },
    stops: true,
  }));
  return { behind, slips: going.length ? going : others };
}

/** Changes nothing of the game's or the child's. `agreed` is the `toAgree` of an earlier job. */
export async function jobFor(
  installer: Installer,
  root: FileSystemDirectoryHandle,
  agreed: string[],
): Promise<Job> {
  // Nothing else is read until boot_out.txt says that the folder is a board.
  const top = await handlesIn(root);
  const namesOf = (kind: string) => top.flatMap((each) => (each.kind === kind ? each.name : []));
  const name = await installer.ask<string>("boot_out_among", namesOf("file"));
  const bootOut = new Map([[name, await bytesOf(await root.getFileHandle(name))]]);
  const { uid, folders } = await installer.askAbout<{ uid: string; folders: string[] }>(
    bootOut,
    "take_board",
    namesOf("directory"),
  );
  const disk = new Disk(root);
  await disk.scan(folders);
  await installer.askAbout(disk.files, "take_drive", disk.folders, marksOn(uid));
  installer.hasRoom = (bytes) =>
    disk.hasRoom(bytes).catch(() => Promise.reject(new Refusal(say("locked"))));
  const planned = await installer.ask<Planned>("job", agreed);
  const job: Job = { ...planned, disk, uid, steps: [] };
  for (const [at, [action, path, target]] of planned.steps.entries()) {
    const writes = action === "write" || action === "swap";
    const content = writes ? await installer.content(at) : undefined;
    job.steps.push({ action, path, target, content });
  }
  if (job.kind !== "sweep") return job;
  await carryOut(job);
  return jobFor(installer, root, agreed);
}

export async function carryOut({ disk, steps }: Job, progress?: (share: number) => void) {
  for (const [at, step] of steps.entries()) {
    await disk.take(step).catch((error) => {
      throw new Refusal(say(isFull(error) ? "full" : "cut", step.path));
    });
    progress?.((at + 1) / steps.length);
  }
}
