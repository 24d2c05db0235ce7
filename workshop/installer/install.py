"""Puts the game on one drive.

From the first change to the game until the last, the notice in code.txt is on the drive. So a
board never runs half an install, and running it again carries on from what is there.
"""

import contextlib
import errno
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from sim.refusal import Refusal
from workshop.installer.board import Board, read_board
from workshop.installer.compiler import own_compiler
from workshop.installer.disk import SCRATCH, Disk
from workshop.installer.notice import NOTICE
from workshop.installer.options import CLASS_LIST, Options
from workshop.installer.planner.plan import Plan, bytes_needed, make_plan
from workshop.installer.planner.screen import values_in
from workshop.installer.planner.work import is_typed
from workshop.installer.settings import SETTINGS

Progress = Callable[[list[str]], Iterable[str]]  # Wraps the paths to copy, as tqdm does.

_SPARE_KB = 60
STRAYS = {
    "settings.toml.txt": "is not read: move its lines into settings.toml and delete it",
    "boot.py": "was kept, and still runs before the game",
    "boot.txt": "was kept, and still runs before the game",
    "main.py": "was kept, but no longer runs: code.py comes first",
    "main.txt": "was kept, but no longer runs: code.py comes first",
}


@dataclass(frozen=True)
class Report:
    board: Board
    plan: Plan
    warnings: list[str]
    lacking: str = ""  # Why the board is not ready to play, though the game is on it.


def install(folder: Path, options: Options | None = None, progress: Progress = iter) -> Report:
    """Install to a drive, or any folder that has a boot_out.txt. Raises Refusal if it cannot."""
    board = read_board(folder)
    options = (options or Options()).suited_to(board)
    if options.compiler:
        options.compiler.check_suits(board)
    options.check()
    disk = Disk(folder)
    plan = _roomy_plan(disk, board, options)
    if not plan.is_empty:
        _check_room(disk, plan)
        _begin(disk, plan)
        try:
            _carry_out(disk, plan, progress)
        except OSError as error:
            raise Refusal(
                f"the install on {folder} stopped at {error.filename}: {error.strerror}; "
                "plug the board in again and run it again"
            ) from error
    strays = [f"{disk.files[name]} {why}" for name, why in STRAYS.items() if name in disk.files]
    lacking = board.lacks(values_in(plan.swaps.get(SETTINGS) or disk.read(SETTINGS) or b""))
    return Report(board, plan, board.warnings() + strays, lacking)


def is_up_to_date(folder: Path, options: Options) -> bool:
    board = read_board(folder)
    return _roomy_plan(Disk(folder), board, options.suited_to(board)).is_empty


def _roomy_plan(disk: Disk, board: Board, options: Options) -> Plan:
    """Precompiles where source would leave a child too little of the drive."""
    plan = make_plan(disk, board, options)
    if options.compiler or not options.may_precompile(board):
        return plan
    if disk.free_bytes() - bytes_needed(disk, plan) >= _SPARE_KB * 1024:
        return plan
    try:
        compiler = own_compiler()
    except Refusal:  # Source may still fit.
        return plan
    return make_plan(disk, board, replace(options, compiler=compiler))


def _check_room(disk: Disk, plan: Plan) -> None:
    if disk.is_read_only():
        raise _read_only(disk)
    needed, free = bytes_needed(disk, plan), disk.free_bytes()
    if needed > free:
        twins = len(list(disk.root.rglob("._*")))
        mac = (
            f"; a Mac has left {twins} hidden ._ files, which `dot_clean -m` removes"
            if twins
            else ""
        )
        raise Refusal(
            f"{disk.root} is too full: the install needs {-(-needed // 1024)} KB of free space "
            f"and has {free // 1024} KB; delete files or old backups, and empty the trash{mac}"
        )


def _read_only(disk: Disk) -> Refusal:
    why = "its boot.py may be locking it: start it in safe mode"
    advice = why if "boot.py" in disk.files else "unplug the board and plug it in again"
    return Refusal(f"{disk.root} is read-only; {advice}")


def _begin(disk: Disk, plan: Plan) -> None:
    """Only a first write shows for certain, on every system, that a drive can be written."""
    try:
        disk.write(SCRATCH, plan.notice)
    except OSError as error:
        with contextlib.suppress(OSError):
            disk.remove(SCRATCH)
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise _read_only(disk) from error
        raise Refusal(f"cannot write {NOTICE} on {disk.root}: {error.strerror}") from error


def _carry_out(disk: Disk, plan: Plan, progress: Progress) -> None:
    def back_up(path: str) -> None:
        disk.move(disk.spelling(path), f"{plan.backup_folder}/{disk.spelling(path)}")

    if NOTICE in plan.backups:
        back_up(NOTICE)
    disk.move(SCRATCH, NOTICE)
    # Old files go while the old manifest still vouches for them; new ones come after the new one.
    for path in plan.removals:
        disk.remove(disk.spelling(path))
    for path in plan.erasures:
        disk.blank(path)
        disk.remove(path)
    for path in plan.backups:
        if path != NOTICE:
            back_up(path)
    for path, content in plan.swaps.items():
        disk.swap_in(disk.files.get(path.lower(), path), content, blank_old=path == CLASS_LIST)
    for path in plan.superseded:
        disk.remove(disk.spelling(path))
    for path in progress(list(plan.writes)):
        # Half of an editable file would pass for an edit.
        (disk.swap_in if is_typed(path) else disk.write)(path, plan.writes[path])
    # On a damaged FAT, one write can spoil an earlier file.
    for path, content in plan.swaps.items():
        disk.verify(disk.files.get(path.lower(), path), content)
    for path, content in plan.writes.items():
        disk.verify(path, content)
    disk.remove(NOTICE)
