"""Installs on one board after another, and tells the leader how each went."""

import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from workshop.installer.board import read_board
from workshop.installer.drives import find_drives
from workshop.installer.install import install, is_up_to_date
from workshop.installer.options import Options
from workshop.refusal import Refusal

LAST_TABLE = 99
_POLL_SECONDS = 0.5


def install_and_tell(folder: Path, options: Options) -> None:
    # With disable=None the bar is drawn only on a terminal.
    bar = partial(tqdm, desc=str(folder), unit="file", leave=False, disable=None)
    try:
        report = install(folder, options, bar)
    except KeyboardInterrupt:
        print(f"battaglia: stopped; run the install on {folder} again", file=sys.stderr)
        raise
    board, plan = report.board, report.plan
    print(f"{folder}: {board.name}, CircuitPython {board.firmware}")
    if plan.interrupted:
        print("  Mended an install that was cut short.")
    if plan.backups:
        print(f"  Moved to {plan.backup_folder}: {', '.join(plan.backups)}")
    for warning in report.warnings:
        print(f"  Warning: {warning}.")
    written = len(plan.writes) + len(plan.swaps)
    outcome = "Already up to date" if plan.is_empty else f"Installed (files written: {written})"
    table = f", table {options.table}" if options.table else ""
    if report.lacking:
        print(f"  The game is copied{table}, but is NOT READY: {report.lacking}.", flush=True)
    else:
        print(f"  {outcome}{table}. Eject the drive, then unplug it.", flush=True)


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
        except (Refusal, OSError) as error:
            self.failed += 1
            where = "" if str(folder) in str(error) else f"{folder}: "
            print(f"battaglia: {where}{error}", file=sys.stderr, flush=True)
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
        print("Plug in the boards, one or several at a time. Ctrl-C ends.", flush=True)
        # Boards are known by UID too: one can take another's place while a third is being copied.
        seen: set[tuple[Path, str]] = set()
        handled: dict[tuple[Path, str], Options | None] = {}
        unplugged: dict[str, Options] = {}
        while True:
            present = [(folder, _uid(folder)) for folder in find_drives()]
            for key in handled.keys() - present:
                if (options := handled.pop(key)) and key[1]:
                    unplugged[key[1]] = options
            # A drive gets one poll to settle after it is mounted.
            for key in [key for key in present if key in seen and key not in handled]:
                folder, uid = key
                if _uid(folder) != uid:
                    continue  # It was swapped while it waited for its turn.
                if uid in unplugged and _still_has(folder, unplugged[uid]):
                    print(f"{folder}: this board is already done.", flush=True)
                    handled[key] = unplugged.pop(uid)
                else:
                    handled[key] = self.add(folder)
                    self.tell_count()
            seen = set(present)
            time.sleep(_POLL_SECONDS)


def _uid(folder: Path) -> str:
    try:
        return read_board(folder).uid
    except (Refusal, OSError):
        return ""


def _still_has(folder: Path, options: Options) -> bool:
    """Cheap boards can share a UID, so the files decide."""
    try:
        return is_up_to_date(folder, options)
    except (Refusal, OSError):
        return False
