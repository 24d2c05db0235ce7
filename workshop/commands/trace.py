"""`battaglia trace`: gives an error from a precompiled board the names that the source has."""

import argparse
import sys
from pathlib import Path

from sim.drive_names import source_of
from sim.refusal import Refusal
from workshop.checker.finding import printable
from workshop.commands.boards import drive_path, only_drive
from workshop.installer.compiler import linked
from workshop.installer.options import Options
from workshop.installer.planner.compiled_in import GAME_ROW, changed_since_install, game_digest
from workshop.installer.planner.manifest import MANIFEST, digests_in
from workshop.installer.small_drive import is_trimmed
from workshop.installer.source import files_of
from workshop.linker import Linked
from workshop.linker.tracing import meanings_of, with_real_names

_MOST_LETTERS = 20_000


def arguments(parser: argparse.ArgumentParser) -> None:
    about = "a word or a message from the screen (default: read a traceback from standard input)"
    parser.add_argument("words", nargs="*", metavar="WORD", help=about)
    about = "the board that showed it (default: the one that is plugged in)"
    parser.add_argument("--drive", type=drive_path, help=about)


def run(args: argparse.Namespace) -> int:
    program = _linked_on(args.drive or only_drive())
    if not args.words and sys.stdin.isatty():
        print("Paste the error. End with Ctrl-D, or on Windows Ctrl-Z and Enter.", file=sys.stderr)
    message = (" ".join(args.words) or sys.stdin.read(_MOST_LETTERS + 1)).strip()
    if not 0 < len(message) <= _MOST_LETTERS:
        raise Refusal(f"give a word or an error, of at most {_MOST_LETTERS:,} letters")
    if not message.isidentifier():
        for line in with_real_names(message, program).splitlines():
            print(printable(line))
    elif meanings := meanings_of(message, program):
        for name, paths in sorted(meanings.items()):
            print(f"{name}: {', '.join(paths)}")
    else:
        print(f"{message} is its real name.")
    return 0


def _linked_on(drive: Path) -> Linked:
    stock = Options().sources()
    files = {path.lower(): content for path, content in files_of(drive).items()}
    installed = digests_in(files.get(MANIFEST, b"")).get(GAME_ROW)
    if "game/app.mpy" not in files:
        raise Refusal(f"the game on {drive} is not precompiled, so its errors have the real names")
    if installed != game_digest(stock):
        raise Refusal(f"{drive} has another version of the game; install again, then trace")
    if changed := changed_since_install(files):
        raise Refusal(f"{changed[0]} has changed since the install; install again, then trace")
    edits = {source_of(path): files[path] for path in files if source_of(path) != path}
    return linked(stock, edits, is_trimmed(files))
