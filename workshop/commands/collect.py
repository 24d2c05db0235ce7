"""`battaglia collect`: copies children's own work off their boards."""

import argparse
import contextlib
from pathlib import Path

from sim.refusal import Refusal
from workshop.checker.finding import printable
from workshop.commands.boards import add_boards, attached, only_drive
from workshop.installer.batch import arrivals, tell_failure
from workshop.installer.collection import collect


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="gets a folder for each board")
    add_boards(parser)


def run(args: argparse.Namespace) -> int:
    if args.folder.exists() and not args.folder.is_dir():
        raise Refusal(f"{args.folder} is a file; name a folder")
    if (args.folder / "boot_out.txt").exists():
        raise Refusal(f"{args.folder} is a board; name a folder on this computer first")
    if not (args.all or args.watch):
        _collect_and_tell(args.drive or only_drive(), args.folder)
        return 0
    done = failed = 0
    with contextlib.suppress(*[KeyboardInterrupt] * args.watch):
        for drive in (each[0] for each in arrivals()) if args.watch else attached():
            try:
                _collect_and_tell(drive, args.folder)
                done += 1
            except Exception as error:
                tell_failure(drive, error)
                failed += 1
    print(f"Boards read: {done}. Failed: {failed}.")
    return 1 if failed else 0


def _collect_and_tell(drive: Path, into: Path) -> None:
    collected = collect(drive, into)
    print(f"{drive}: {collected.board.name}")
    if collected.folder:
        where = "Copied to" if collected.is_new else "Already in"
        print(printable(f"  {where} {collected.folder}: {', '.join(collected.names)}"), flush=True)
    else:
        print("  Nothing to collect: it has no edits and no games of its own.", flush=True)
