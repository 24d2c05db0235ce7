"""`battaglia collect`: copies children's own work off their boards, or out of their saved files."""

import argparse
import contextlib
from collections.abc import Iterable
from pathlib import Path

from sim.refusal import Refusal
from workshop.checker.finding import printable
from workshop.commands.boards import add_boards, attached, only_drive
from workshop.installer.batch import arrivals, tell_failure
from workshop.installer.child_file import is_saved
from workshop.installer.collection import collect, collect_saved


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="gets a folder for each board")
    add_boards(parser)
    parser.epilog = "DRIVE may also be a file that the web page saved, or a folder of such files."


def run(args: argparse.Namespace) -> int:
    if args.folder.exists() and not args.folder.is_dir():
        raise Refusal(f"{args.folder} is a file; name a folder")
    if _is_board(args.folder):
        raise Refusal(f"{args.folder} is a board; name a folder on this computer first")
    if args.all or args.watch:
        drives = (each[0] for each in arrivals()) if args.watch else attached()
        return _collect_each(drives, args.folder, "Boards", watching=args.watch)
    source = args.drive or only_drive()
    if not _is_board(source) and (saved := sorted(filter(is_saved, source.glob("battaglia-*")))):
        return _collect_each(saved, args.folder, "Files")
    _collect_and_tell(source, args.folder)
    return 0


def _is_board(source: Path) -> bool:
    return (source / "boot_out.txt").exists()


def _collect_each(sources: Iterable[Path], into: Path, kind: str, watching: bool = False) -> int:
    done = failed = 0
    with contextlib.suppress(*[KeyboardInterrupt] * watching):
        for source in sources:
            try:
                _collect_and_tell(source, into)
                done += 1
            except Exception as error:
                tell_failure(source, error)
                failed += 1
    print(f"{kind} read: {done}. Failed: {failed}.")
    return 1 if failed else 0


def _collect_and_tell(source: Path, into: Path) -> None:
    collected = (collect_saved if is_saved(source) else collect)(source, into)
    print(printable(f"{source}: {collected.whose}"))
    if collected.folder:
        where = "Copied to" if collected.is_new else "Already in"
        print(printable(f"  {where} {collected.folder}: {', '.join(collected.names)}"), flush=True)
    else:
        print("  Nothing to collect: it has no edits and no games of its own.", flush=True)
