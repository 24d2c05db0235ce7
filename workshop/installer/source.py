"""Reads the game's files from a drive, a folder or a zip, trusting none of them."""

import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from sim.refusal import Refusal
from workshop.installer.planner.paths import FOLDERS
from workshop.installer.planner.unpacking import (
    CHILD_FILE,
    Tally,
    is_wanted,
    no_game,
    top_of,
)
from workshop.installer.words import say

Reader = Callable[[int], bytes]  # Gives at most so many bytes.


def files_of(source: Path) -> dict[str, bytes]:
    """Those in which work could be, by their path on the drive, and any CHILD_FILE."""
    if source.is_dir():
        if not any(path.name.lower() in (*FOLDERS, CHILD_FILE) for path in source.iterdir()):
            raise no_game([path.parent.name for path in source.glob("*/game")], str(source), say)
        return _gathered(source, _in_folder(source, source))
    if not source.is_file():
        raise Refusal(f"there is no drive, folder or zip file {source}")
    Tally(str(source), say).add_bytes(source.stat().st_size)
    try:
        with zipfile.ZipFile(source) as archive:
            return _gathered(source, _in_zip(source, archive))
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise Refusal(f"{source} is not a zip file that can be read: {error}") from error


def _gathered(source: Path, found: Iterator[tuple[str, Reader]]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    tally = Tally(str(source), say)
    for path, read in found:
        tally.add_name(path)
        files[path] = read(tally.room + 1)
        tally.add_bytes(len(files[path]))
    return files


def _in_folder(root: Path, folder: Path) -> Iterator[tuple[str, Reader]]:
    for path in sorted(folder.iterdir()):
        name = path.relative_to(root).as_posix()
        if not is_wanted(name + "/x" if path.is_dir() else name):
            continue
        if os.path.realpath(path) != os.path.join(os.path.realpath(folder), path.name):
            raise Refusal(f"{path} is a link; put a copy in its place")
        if path.is_dir():
            yield from _in_folder(root, path)
        elif path.is_file():

            def read(most: int, path: Path = path) -> bytes:
                with open(path, "rb") as file:
                    return file.read(most)

            yield name, read


def _in_zip(source: Path, archive: zipfile.ZipFile) -> Iterator[tuple[str, Reader]]:
    """The work may be at the top, or in one folder, as when that folder was zipped."""
    members = [(each.filename.replace("\\", "/"), each) for each in archive.infolist()]
    members = [(name, each) for name, each in members if not name.endswith("/")]
    top = top_of([name for name, _ in members], str(source), say)
    for name, member in members:
        if name.startswith(top) and is_wanted(name.removeprefix(top)):
            # Python unpacks only this kind a little at a time.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal(f"{source} is packed in an unusual way; extract it first")

            def read(most: int, member: zipfile.ZipInfo = member) -> bytes:
                with archive.open(member) as file:
                    return file.read(most)

            yield name.removeprefix(top), read
