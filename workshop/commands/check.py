"""`battaglia check`: names each mistake in the editable files of a drive or this project."""

import argparse
import functools
import json
import sys
from dataclasses import asdict
from pathlib import Path

from sim.payload import game_files
from sim.refusal import Refusal
from workshop.checker import MOST_FILE_BYTES, is_checked, slips_in
from workshop.installer.source import MOST_FILES, files_of

_CLEAN = {"en": "No mistakes in {}.", "it": "Nessun errore in {}."}
_PARTLY = {
    "en": "No mistakes found in {}, but some code was left untried.",
    "it": "Nessun errore trovato in {}, ma una parte del codice non è stata provata.",
}


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "a drive, or a zip such as the web page saves (default: this project)"
    add("folder", nargs="?", type=Path, metavar="FOLDER", help=about)
    add("--language", type=str.lower, choices=_CLEAN, default="en", help="default: %(default)s")
    add("--json", action="store_true", help="one object for each mistake")


def run(args: argparse.Namespace) -> int:
    if args.folder and args.folder.suffix.lower() == ".zip" and not args.folder.is_dir():
        files = {_spelled(name): content for name, content in files_of(args.folder).items()}
    else:
        paths = _paths_in(args.folder) if args.folder else game_files()
        files = {name: _start_of(path) for name, path in paths.items()}
    found = slips_in(files, args.language, try_players=True)
    for slip in found:
        print(json.dumps(asdict(slip)) if args.json else slip)
    if not all(slip.untried for slip in found):
        return 1
    place = args.folder or game_files()["game/version.py"].parents[1]
    verdict = (_PARTLY if found else _CLEAN)[args.language].format(place)
    print(verdict, file=sys.stderr if args.json else sys.stdout)
    return 0


def _paths_in(folder: Path) -> dict[str, Path]:
    if not folder.is_dir():
        raise Refusal(f"{folder} is no folder; name the CIRCUITPY drive, or a copy of it")
    paths = {}
    for pattern in ("*", "game/**/*", "hw/**/*", "lib/**/*"):
        for path in folder.glob(pattern):
            name = _spelled(path.relative_to(folder).as_posix())
            if path.is_file() and is_checked(name):
                paths[name] = path
            if len(paths) > MOST_FILES:
                raise Refusal(f"{folder} has more than the limit of {MOST_FILES:,} game files")
    if not any(
        name.startswith(("game/", "hw/")) or name in _spellings().values() for name in paths
    ):
        raise Refusal(f"{folder} has no game on it; name the folder that holds game/")
    return paths


def _spelled(name: str) -> str:
    """A drive ignores case, so Sprites.TXT is the game's sprites.txt."""
    return _spellings().get(name.lower(), name)


@functools.cache
def _spellings() -> dict[str, str]:
    return {name.lower(): name for name in (*game_files(), "settings.toml")}


def _start_of(path: Path) -> bytes:
    """Enough to tell that it is too large."""
    with open(path, "rb") as file:
        return file.read(MOST_FILE_BYTES + 1)
