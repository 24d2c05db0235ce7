"""Installs on one board after another, and tells the leader how each went."""

import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from sim.refusal import Refusal
from workshop.checker.finding import printable
from workshop.installer.board import read_board
from workshop.installer.drives import find_drives
from workshop.installer.install import install, is_up_to_date
from workshop.installer.options import Options
from workshop.installer.planner.paths import CLASS_LIST
from workshop.installer.planner.plan import Plan

LAST_TABLE = 99
_POLL_SECONDS = 0.5


def install_and_tell(folder: Path, options: Options) -> None:
    # With disable=None the bar is drawn only on a terminal.
    bar = partial(tqdm, desc=str(folder), unit="step", leave=False, disable=None)
    try:
        report = install(folder, options, bar)
    except KeyboardInterrupt:
        print(f"battaglia: stopped; run the install on {folder} again", file=sys.stderr)
        raise
    board, plan = report.board, report.plan
    print(f"{folder}: {board.name}, CircuitPython {board.firmware}")
    if plan.interrupted:
        print("  Finished an install that was cut short. Look in the backup folders too.")
    _tell_of_work(plan)
    for warning in plan.warnings:
        print(f"  Warning: {warning}.")
    written = len(plan.writes) + len(plan.swaps)
    outcome = "Already up to date" if plan.is_empty else f"Installed (files written: {written})"
    table = f", table {options.table}" if options.table else ""
    if plan.lacking:
        print(f"  The game is copied{table}, but is NOT READY: {plan.lacking}.", flush=True)
    else:
        print(f"  {outcome}{table}. Eject the drive, then unplug it.", flush=True)


def _tell_of_work(plan: Plan) -> None:
    kept = plan.kept
    lines = [
        f"{heading}: {', '.join(names)}"
        for heading, names in (
            ("Kept in play", kept.stayed),
            ("Deleted or renamed, so the original is back", kept.put_back),
            ("Brought with --from", kept.brought),
            (f"Moved to {plan.backup_folder}", plan.backups),
            (f"Copied to {plan.backup_folder}", kept.to_copy),
            ("Erased, with the children's names in it", plan.erasures),
            ("Cut to first names", [CLASS_LIST] if plan.cuts_surnames else []),
        )
        if names
    ]
    lines += [f"Not carried over: {slip}" for slip in kept.lost]
    lines += [f"Left as it is, to be fixed: {slip}" for slip in kept.slips]
    for line in lines:
        print("  " + printable(line))


def tell_failure(folder: Path, error: Exception) -> None:
    """In one line, whatever the error."""
    why = " ".join(str(error).splitlines())
    if not isinstance(error, (Refusal, OSError)):
        why = f"an unexpected error stopped the work on this board ({type(error).__name__}: {why})"
    where = "" if str(folder) in why else f"{folder}: "
    print(printable(f"battaglia: {where}{why}"), file=sys.stderr, flush=True)


class Batch:
    def __init__(self, options: Options, number_tables: bool) -> None:
        self._options = options
        self._number_tables = number_tables
        self.done = 0
        self.failed = 0

    def add(self, folder: Path) -> Options | None:
        """The options that the board got. One that fails takes no seat at a table."""
        options = self._options
        try:
            if self._number_tables:
                options = replace(options, table=self.done // 2 + 1)
                if self.done >= 2 * LAST_TABLE:
                    raise Refusal(f"there is no table after {LAST_TABLE}")
            install_and_tell(folder, options)
        except Exception as error:
            self.failed += 1
            tell_failure(folder, error)
            return None
        except KeyboardInterrupt:
            self.failed += 1
            raise
        self.done += 1
        return options

    def tell_count(self) -> None:
        print(f"Boards done: {self.done}. Failed: {self.failed}.", flush=True)

    def watch(self) -> None:
        """Until Ctrl-C."""
        done: dict[str, Options] = {}
        for folder, uid, is_back in arrivals():
            if is_back and uid in done and _still_has(folder, done[uid]):
                print(f"{folder}: this board is already done.", flush=True)
                continue
            if options := self.add(folder):
                done[uid] = options
            self.tell_count()


def arrivals() -> Iterator[tuple[Path, str, bool]]:
    """For ever: each drive as it is plugged in, its UID, and whether that UID has left before."""
    print("Plug in the boards, one or several at a time. Ctrl-C ends.", flush=True)
    # Boards are known by UID too: one can take another's place while a third is being copied.
    seen: set[tuple[Path, str]] = set()
    handled: set[tuple[Path, str]] = set()
    unplugged: set[str] = set()
    while True:
        present = [(folder, _uid(folder)) for folder in find_drives()]
        unplugged |= {uid for _, uid in handled - set(present) if uid}
        handled &= set(present)
        # A drive gets one poll to settle after it is mounted.
        for folder, uid in [key for key in present if key in seen and key not in handled]:
            if _uid(folder) == uid:  # Or it was swapped while it waited for its turn.
                handled.add((folder, uid))
                yield folder, uid, uid in unplugged
                unplugged.discard(uid)
        seen = set(present)
        time.sleep(_POLL_SECONDS)


def _uid(folder: Path) -> str:
    try:
        return read_board(folder).uid
    except Exception:  # The leader is told why when the board has its turn.
        return ""


def _still_has(folder: Path, options: Options) -> bool:
    """Cheap boards can share a UID, so the files decide."""
    try:
        return is_up_to_date(folder, options)
    except Exception:
        return False
