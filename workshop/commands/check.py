"""`battaglia check`: names each mistake in the editable files of a drive or this project."""

import argparse
import functools
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path

from sim.payload import game_files
from sim.refusal import Refusal
from workshop.checker import MOST_FILE_BYTES, Slip, is_checked, slips_in
from workshop.installer.child_file import child_in, is_saved
from workshop.installer.planner.manifest import MANIFEST
from workshop.installer.planner.unpacking import MOST_FILES
from workshop.installer.source import files_of

_CLEAN = {"en": "No mistakes in {}.", "it": "Nessun errore in {}."}
_PARTLY = {
    "en": "No mistakes found in {}, but some code was left untried.",
    "it": "Nessun errore trovato in {}, ma una parte del codice non è stata provata.",
}


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "a drive, a zip from the web page, or what collect made (default: this project)"
    add("folder", nargs="?", type=Path, metavar="FOLDER", help=about)
    add("--language", type=str.lower, choices=_CLEAN, default="en", help="default: %(default)s")
    add("--json", action="store_true", help="one object for each mistake")


def run(args: argparse.Namespace) -> int:
    found = []
    for slip in _slips_of(args.folder, args.language):
        print(json.dumps(asdict(slip)) if args.json else slip, flush=True)
        found.append(slip)
    if not all(slip.untried for slip in found):
        return 1
    place = args.folder or game_files()["game/version.py"].parents[1]
    verdict = (_PARTLY if found else _CLEAN)[args.language].format(place)
    print(verdict, file=sys.stderr if args.json else sys.stdout)
    return 0


def _slips_of(source: Path | None, language: str) -> Iterator[Slip]:
    collected = _collected_in(source) if source else []
    if not collected:
        yield from slips_in(_files_in(source), language, try_players=True)
    for folder in collected:
        for slip in slips_in(_files_in(folder, is_collected=True), language, try_players=True):
            yield replace(slip, path=f"{folder.name}/{slip.path}")


def _collected_in(folder: Path) -> list[Path]:
    """The children's folders or saved files, if it holds those. A drive's backups are not such."""
    if any((folder / name).exists() for name in (MANIFEST, "boot_out.txt", "game")):
        return []
    folders = [manifest.parent for manifest in folder.glob(f"[!.]*/{MANIFEST}")]
    return sorted([*folders, *folder.glob("battaglia-*.zip")])


def _files_in(source: Path | None, is_collected: bool = False) -> dict[str, bytes]:
    """A collected folder may hold no game, but only a child's own main.py."""
    if source and is_saved(source):
        files = files_of(source)
        child_in(files, source)  # Refuses one that the page could not open.
        return {_spelled(name): content for name, content in files.items()}
    paths = _paths_in(source, is_collected) if source else game_files()
    return {name: _start_of(path) for name, path in paths.items()}


def _paths_in(folder: Path, is_collected: bool) -> dict[str, Path]:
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
    has_game = any(
        name.startswith(("game/", "hw/")) or name in _spellings().values() for name in paths
    )
    if not (has_game or is_collected):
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
