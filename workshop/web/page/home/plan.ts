// Works out what must change on a drive, without changing anything.
//
// It is the installer's plan.py with whole files in place of entries: a file is deleted only if it
// is provably ours, and anything else in the way goes to the backup.
import { strFromU8, strToU8 } from "fflate";
import { GAMES_PY } from "../work/oldGames";
import { digestOfStock, stock } from "../work/work";
import { type Disk, twinned } from "./disk";
import { baseOf, digest, facts, type Files, gameOf, isInGame } from "./facts";
import { isOwnBuild, isTyped, libraryOf, type Listed, listedIn, manifestOf } from "./facts";
import { parentsOf, same, twinOf } from "./facts";
import { filesOf, listingOf, unfit, type Work } from "./program";

export interface Wishes {
  program: Files;
  work: Work;
  notice: Uint8Array;
  /** What this page put on this board the last time. */
  earlier: Listed;
  /** Those of the board's own files that would stop the game. */
  broken: string[];
  /** The game.txt of each game that the board has in an older release's games.py. */
  converted: Files;
}

/** All paths but those of `writes` are in lower case. */
export interface Plan {
  interrupted: boolean;
  removals: string[];
  backups: string[];
  backupFolder: string;
  writes: Files;
  /** The board's own edits and games that stay in play. */
  kept: string[];
}

const { manifest, notice: NOTICE, settings, scratch, clusterBytes } = facts.drive;
const lower = (path: string) => path.toLowerCase();
const isIn = (path: string, places: Set<string>) =>
  [path, ...parentsOf(path)].some((each) => places.has(each));
const begins = (whole: Uint8Array, start: Uint8Array) =>
  same(start, whole.subarray(0, start.length));

export function makePlan(disk: Disk, { program, work, notice, earlier, broken }: Wishes): Plan {
  const found = disk.files;
  const paths = [...found.keys()].sort();
  const listed = listedIn(found.get(manifest));
  const firstLine = notice.indexOf("\n".charCodeAt(0));
  const interrupted = found.has(NOTICE) && begins(notice, found.get(NOTICE)!.slice(0, firstLine));
  const given = new Map([...filesOf(work)].map(([path, bytes]) => [lower(path), bytes]));
  const wanted = new Map([...program, ...given]);

  const wasPut = (path: string) => digest(found.get(path)!) === earlier.get(path);
  function isOurs(path: string): boolean {
    const bytes = found.get(path)!;
    if (digest(bytes) === listed.get(path) || same(bytes, program.get(path))) return true;
    if (isInGame(path) && isOwnBuild(path, bytes)) return true;
    if (given.has(path) && wasPut(path)) return true;
    if (!interrupted) return false;
    const meant = twinned(path);
    if (meant) return wanted.has(meant) || [NOTICE, manifest, settings].includes(meant);
    const whole = isTyped(path) ? undefined : program.get(path);
    return whole ? begins(whole, bytes) : wanted.has(path) && !bytes.length;
  }
  const ours = new Set(paths.filter(isOurs));

  const arriving = new Set([...given.keys()].flatMap((path) => gameOf(path) ?? []));
  // A manifest lists no precompiled module, and so not the source that was copied beside one.
  const isOfTheGame = (path: string) =>
    listed.has(path) || program.has(path) || ours.has(twinOf(path));
  function canStay(path: string): boolean {
    if (!isInGame(path) || given.has(path) || wasPut(path) || broken.includes(path)) return false;
    if (path === GAMES_PY) return false;
    // Two games in folders of one name are never mixed.
    if (!stock.has(path)) return !isOfTheGame(path) && !isIn(path, arriving);
    const change = { text: strFromU8(found.get(path)!), base: baseOf(path, listed) };
    if (change.text === stock.get(path)) return false;
    return change.base === digestOfStock(path) && !unfit(path, change);
  }
  const isRight = (path: string) => same(found.get(path), wanted.get(path));
  const theirs = paths.filter((path) => !ours.has(path) && !isRight(path));
  const staying = new Set(theirs.filter(canStay));
  const edits = [...staying].filter((path) => stock.has(path));
  for (const path of edits) wanted.set(path, found.get(path)!);

  const matters = (path: string) => isInGame(path) || wanted.has(path) || listed.has(path);
  const blocking = theirs.filter((path) => matters(path) && !staying.has(path));
  if (found.has(NOTICE) && !interrupted) blocking.push(NOTICE); // It would run instead of the game.
  const inTheWay = withObstacles(blocking, disk, wanted, ours);
  const stays = (path: string) => isRight(path) && !isIn(path, inTheWay);

  // Someone else's library that happens to equal ours stays theirs, so we never delete from it.
  const listing = listingOf(program, work);
  for (const [path, sum] of listing)
    if (libraryOf(path) && stays(path) && listed.get(path) !== sum) listing.delete(path);
  for (const path of edits) listing.set(path, digestOfStock(path));

  // The manifest comes before the files that it vouches for, and after those of the old one go.
  const writes: Files = new Map([...filesOf(work)].filter(([path]) => !stays(lower(path))));
  if (!same(found.get(manifest), manifestOf(listing))) writes.set(manifest, manifestOf(listing));
  if (!found.get(settings)?.length) writes.set(settings, strToU8(facts.drive.template));
  for (const [path, bytes] of program)
    if (!given.has(path) && !stays(path)) writes.set(path, bytes);

  const isEmpty = (folder: string) =>
    ![...paths, ...disk.folders].some((path) => path.startsWith(folder + "/"));
  const numbers = [...paths, ...disk.folders].map((path) => path.match(/^backup-(\d+)$/)?.[1] ?? 0);
  return {
    interrupted,
    removals: [
      ...[...ours].filter((path) => !isRight(path) && !isIn(path, inTheWay)),
      ...[...disk.folders].filter((folder) => isIn(folder, inTheWay) && isEmpty(folder)),
    ],
    backups: paths.filter((path) => isIn(path, inTheWay)),
    backupFolder: `backup-${Math.max(0, ...numbers.map(Number)) + 1}`,
    writes,
    kept: [...staying].filter((path) => !isIn(path, inTheWay)),
  };
}

/** Adds what would hide one of our files from an import, or stands where a file or folder goes. */
function withObstacles(known: string[], disk: Disk, wanted: Files, ours: Set<string>): Set<string> {
  const isTheirs = (path: string) => disk.files.has(path) && !ours.has(path) && !wanted.has(path);
  const spellings = (stem: string) => [stem + ".py", stem + ".mpy"];
  const paths = [...known];
  for (const path of wanted.keys()) {
    const stem = path.match(/^(.*\/.*)\.m?py$/)?.[1];
    const atTop = libraryOf(path)?.slice("lib/".length); // The top is searched before lib.
    const rivals = [stem, atTop].flatMap((each) => (each ? spellings(each) : []));
    paths.push(...[...parentsOf(path), ...rivals].filter(isTheirs));
    // A board takes any folder, even an empty one, for the module of that name.
    if (stem && stock.has(stem + ".py") && disk.folders.has(stem)) paths.push(stem);
    paths.push(...[path, atTop ?? ""].filter((each) => disk.folders.has(each)));
  }
  // Parts of two versions of a library do not mix, so the other one is kept in one piece.
  const ourLibraries = [...wanted.keys()].flatMap(parentsOf).filter(libraryOf);
  const libraries = paths.flatMap((path) => ourLibraries.filter((one) => one === libraryOf(path)));
  return new Set([...paths, ...libraries]);
}

/** The page leaves alone a folder that has the name of one of these. */
export const OWN_NAMES = [NOTICE, manifest, settings, scratch, "code.py", "safemode.py"];

/** The most free space that the plan takes at any moment, on a drive of the smallest kind. */
export function bytesNeeded(disk: Disk, plan: Plan, notice: Uint8Array): number {
  const rounded = (bytes = 0) => Math.ceil(bytes / clusterBytes) * clusterBytes;
  const held = (path: string) => rounded(disk.files.get(path)?.length);
  /** A folder's list takes 32 bytes for each entry, and 32 for each 13 letters of its name. */
  function lists(paths: string[]): number {
    const sizes = new Map<string, number>();
    for (const path of new Set(paths.flatMap((each) => [...parentsOf(each), each]))) {
      const folder = parentsOf(path).at(-1); // The top has room of its own.
      const entry = 32 * (1 + Math.ceil((path.length - path.lastIndexOf("/") - 1) / 13));
      if (folder) sizes.set(folder, (sizes.get(folder) ?? 64) + entry);
    }
    return [...sizes.values()].reduce((sum, bytes) => sum + rounded(bytes), 0);
  }
  const gone = new Set([...plan.removals, ...plan.backups]);
  const before = [...disk.files.keys()];
  const after = [
    ...before.filter((path) => !gone.has(path)),
    ...[...plan.writes.keys()].map(lower),
  ];
  let used = plan.interrupted ? 0 : rounded(notice.length);
  let most = used;
  used += lists(plan.backups.map((path) => `${plan.backupFolder}/${path}`));
  for (const path of plan.removals) used -= held(path);
  for (const path of plan.backups) most = Math.max(most, used + held(path));
  used += Math.max(lists(after) - lists(before), 0);
  for (const [path, bytes] of plan.writes) {
    used += rounded(bytes.length);
    most = Math.max(most, used);
    if (!gone.has(lower(path))) used -= held(lower(path)); // Once its successor is whole.
  }
  return most;
}
