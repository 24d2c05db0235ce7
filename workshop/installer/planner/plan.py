"""Works out what an install must change, without changing anything.

A file is deleted only if it is provably ours, and rewritten only if all that a child put in it is
carried over or copied to a backup. Anything else in the way is moved to the backup.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from sim.payload import kept_source_of, precompiled_of, source_of
from workshop.installer.board import Board
from workshop.installer.compiler import is_own_build, to_list
from workshop.installer.disk import SCRATCH, Disk, folders_of, mac_twin_of
from workshop.installer.notice import NOTICE, is_notice, notice_for
from workshop.installer.old_names import lists_in_backups, without_surnames
from workshop.installer.options import CLASS_LIST, Options
from workshop.installer.planner.keeping import Kept
from workshop.installer.planner.manifest import MANIFEST, digest, digests_in, manifest_of
from workshop.installer.planner.old_games import GAMES_PY
from workshop.installer.planner.screen import values_in
from workshop.installer.planner.work import is_in_game, is_typed, work_in
from workshop.installer.released import was_released
from workshop.installer.settings import SETTINGS, with_presets

LIBRARY = re.compile(r"lib/(adafruit_\w+)")
SECTOR = 512
_TWIN = ".crswap"  # What is left of a write by the web page that was cut short.


@dataclass
class Plan:
    program: dict[str, bytes]
    backup_folder: str
    interrupted: bool  # Whether the last install was.
    notice: bytes = b""
    removals: list[str] = field(default_factory=list)
    backups: list[str] = field(default_factory=list)  # Files, or whole folders.
    erasures: list[str] = field(default_factory=list)  # Lists of children's names.
    swaps: dict[str, bytes] = field(default_factory=dict)  # Written whole or not at all.
    superseded: list[str] = field(default_factory=list)  # Removed once the swaps hold their work.
    writes: dict[str, bytes] = field(default_factory=dict)
    kept: Kept = field(default_factory=Kept)
    cuts_surnames: bool = False  # From the class list that is on the board.

    @property
    def is_empty(self) -> bool:
        going = (self.removals, self.backups, self.erasures, self.superseded)
        return not (self.interrupted or any(going) or self.swaps or self.writes)


def make_plan(disk: Disk, board: Board, options: Options) -> Plan:
    sources = options.sources()
    old_notice = disk.read(NOTICE)
    interrupted = old_notice is not None and is_notice(old_notice)
    listed = digests_in(disk.read(MANIFEST) or b"")
    known = {*sources, *listed, *map(precompiled_of, sources)}
    found = {
        path: disk.read(path) or b"" for path in disk.files if path in known or is_in_game(path)
    }
    ours = {
        path
        for path, content in found.items()
        if digest(content) == listed.get(path)
        or is_own_build(path, content)
        or (path not in sources and was_released(path, content))
        or (interrupted and path in listed and _is_torn(path, content, sources))
    }
    settings = with_presets(disk.read(SETTINGS) or b"", options.presets())
    theirs = {disk.files[path]: content for path, content in found.items()}
    work = work_in(theirs, sources, ours)
    kept = options.kept(work, _to_check(settings))
    build = options.build(kept.files)
    program = build.program
    plan = Plan(program, _new_backup_folder(disk), interrupted, kept=kept)
    if interrupted:
        compiled = [path for path in found if path.endswith(".mpy")]
        ours |= {path for path in compiled if _is_torn(path, found[path], program)}
    edited = {path.lower(): content for path, content in build.work.items()}
    wanted = program | edited
    _plan_moved_work(plan, found, edited, converts_games=bool(work.converted))

    right = {path for path in wanted if found.get(path) == wanted[path]}
    twins = {path + _TWIN for path in (*wanted, NOTICE, MANIFEST, SETTINGS) if interrupted}
    twins |= {mac_twin_of(folder) for path in program for folder in folders_of(path)}
    plan.removals = sorted(ours - right - set(plan.superseded) | twins & disk.files.keys())
    in_the_way = (found.keys() & {*program, *listed}) - ours - right - edited.keys()
    in_the_way |= {path for path in found if source_of(path) != path} - edited.keys()
    in_the_way |= found.keys() & map(str.lower, kept.to_move)
    in_the_way -= set(plan.superseded)
    # A board takes any folder, even an empty one, for the module of that name.
    modules = {path.removesuffix(".py") for path in sources if "/" in path}
    in_the_way |= modules & disk.folders.keys()
    in_the_way |= _in_the_way(disk, wanted, ours | set(plan.superseded), in_the_way)
    if old_notice is not None and not interrupted:
        in_the_way.add(NOTICE)  # A child's own: it would run instead of the game.
    plan.backups = sorted(path for path in in_the_way if not _is_inside(path, in_the_way))
    right = {path for path in right if not _is_inside(path, in_the_way)}
    plan.removals = [path for path in plan.removals if not _is_inside(path, in_the_way)]
    done = right | edited.keys()
    plan.writes = {path: program[path] for path in program if path not in done}

    # Edits go before the manifest, which until then tells what they were made in.
    plan.swaps = {f"{plan.backup_folder}/{path}": found[path] for path in kept.to_copy}
    plan.swaps |= {path: new for path, new in build.work.items() if path.lower() not in right}
    # Someone else's library that happens to equal ours stays theirs, so we never delete from it.
    borrowed = {path for path in right - ours if LIBRARY.match(path)}
    installed = to_list({path: program[path] for path in program if path not in borrowed})
    manifest = manifest_of(installed | kept.bases_in(sources), build.rows)
    swaps = {MANIFEST: manifest, SETTINGS: settings}
    plan.swaps |= {path: content for path, content in swaps.items() if disk.read(path) != content}
    _plan_names(plan, disk, options)
    plan.notice = notice_for(board.id, values_in(settings))
    return plan


def _plan_moved_work(
    plan: Plan, found: dict[str, bytes], edited: dict[str, bytes], converts_games: bool
) -> None:
    """Work that changes its path leaves the old one last, so that a cut cannot lose it."""
    to_copy = set(plan.kept.to_copy) & found.keys() & edited.keys()
    for path, content in edited.items():
        is_kept_source = source_of(path) != path
        other = source_of(path) if is_kept_source else kept_source_of(path)
        if path.endswith(".py") and found.get(other) == content:
            plan.superseded.append(other)
        if is_kept_source and found.get(path, content) != content:
            to_copy.add(path)
    if converts_games:
        to_copy.add(GAMES_PY)
        plan.superseded.append(GAMES_PY)
    plan.kept.to_copy = sorted(to_copy)


def _plan_names(plan: Plan, disk: Disk, options: Options) -> None:
    """Children's names are personal data, so no list of them is backed up."""
    plan.erasures = lists_in_backups(disk)
    old = new = disk.read(CLASS_LIST)
    if options.names:
        new = options.class_list()
    elif old is not None and options.remove_names:
        plan.erasures.append(disk.spelling(CLASS_LIST))
    elif old:
        new = without_surnames(old, options)
        plan.cuts_surnames = new != old
    if new and new != old:
        plan.swaps[CLASS_LIST] = new


def _is_torn(path: str, content: bytes, program: dict[str, bytes]) -> bool:
    """A file that children type in is never half written, so a shorter one is an edit."""
    return path in program and not is_typed(path) and program[path].startswith(content)


def _to_check(settings: bytes) -> bytes:
    """Boards that differ only in their table need only one check."""
    table = values_in(settings).get("BATTAGLIA_TABLE", "")
    is_sound = re.fullmatch("[1-9][0-9]?", table)
    return with_presets(settings, {"BATTAGLIA_TABLE": "1"}) if is_sound else settings


def _in_the_way(disk: Disk, wanted: dict[str, bytes], ours: set[str], known: set[str]) -> set[str]:
    """Files and folders that must make way, besides the `known` ones."""
    paths = {*wanted, NOTICE, MANIFEST, SETTINGS, CLASS_LIST} & set(disk.folders)
    for path in wanted:
        paths |= _obstacles(disk, path, ours) - set(wanted)
    # Parts of two versions of a library do not mix, so the other one is kept in one piece.
    return paths | {
        library[0]
        for path in paths | known
        if (library := LIBRARY.match(path)) and library[0] in disk.folders
        if any(each.startswith(library[0] + "/") for each in wanted)
    }


def bytes_needed(disk: Disk, plan: Plan) -> int:
    """The most free space that the plan takes at any moment, in whole clusters."""
    cluster = disk.cluster_bytes()

    def rounded(size: int) -> int:
        return -(-size // cluster) * cluster

    def folders(paths: list[str]) -> int:
        """A folder's list takes 32 bytes for each entry, and 32 for each 13 letters of its name."""
        entries = {
            part for path in map(PurePosixPath, paths) for part in (path, *path.parents[:-1])
        }
        sizes: Counter[PurePosixPath] = Counter()
        for entry in entries:
            sizes[entry.parent] += 32 * (1 + -(-len(entry.name) // 13))
        if cluster == SECTOR:  # A drive so small is FAT12 or FAT16, whose root has its own room.
            sizes.pop(PurePosixPath(), 0)
        return sum(rounded(64 + size) for size in sizes.values())

    saved = [f"{plan.backup_folder}/{path}" for path in plan.backups]
    new = plan.swaps | plan.writes
    first = rounded(len(plan.notice)) + folders([NOTICE, SCRATCH, *saved])
    # The lists of the folders that are there have room for as many files as they had.
    staying = disk.files.keys() - {*plan.removals}
    used = max(folders([*staying, *map(str.lower, new)]) - folders(list(disk.files)), 0)
    used -= sum(rounded(len(disk.read(path) or b"")) for path in plan.removals)
    most = 0
    gone = {*plan.removals, *plan.backups}
    for path, content in new.items():
        used += rounded(len(content))
        most = max(most, used)
        if path.lower() not in gone and not _is_inside(path.lower(), gone):
            used -= rounded(len(disk.read(path.lower()) or b""))  # Once its successor is whole.
    return first + most


def _obstacles(disk: Disk, path: str, ours: set[str]) -> set[str]:
    """What is not ours, and would hide this file from an import or stand where its folder goes."""
    files = set(folders_of(path))
    folders = set()
    stem, _, suffix = path.rpartition(".")
    if suffix in ("py", "mpy") and "/" in path:
        files |= {stem + ".py", stem + ".mpy"}
    if library := LIBRARY.match(path):  # The root is searched before /lib.
        files |= {library[1] + ".py", library[1] + ".mpy"}
        folders |= {library[1]} & disk.folders.keys()
    return {file for file in files if file in disk.files and file not in ours} | folders


def _is_inside(path: str, folders: set[str]) -> bool:
    return any(folder in folders for folder in folders_of(path))


def _new_backup_folder(disk: Disk) -> str:
    taken = (re.fullmatch(r"backup-(\d+)", name) for name in (*disk.folders, *disk.files))
    return f"backup-{max((int(name[1]) for name in taken if name), default=0) + 1}"
