"""Reads the game's files from a drive, a folder or a zip, trusting none of them."""

import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from sim.refusal import Refusal
from workshop.installer.planner.work import FOLDERS, is_in_game

MOST_MB, MOST_FILES = 4, 2000
_MOST_BYTES = MOST_MB * 1024 * 1024
# What FAT or Windows cannot store, or would take for a device or for a way out of the drive.
BAD_NAME = re.compile(
    r'.*[\x00-\x1f\x7f<>:"\\|?*\ud800-\udfff].*|.*[. ]|.{101,}|'
    r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|",
    re.I | re.S,
)
DEEPEST = 8
CHILD_FILE = "battaglia-child.json"  # From the web page: a nickname, saves and stars.
# What stands before the game's folders in a zip.
TOP = re.compile(
    rf"(?:\./)?(?:(?!__MACOSX)([^/]+)/)??(?=(?:{'|'.join(FOLDERS)})/|{re.escape(CHILD_FILE)}$)",
    re.I,
)

Reader = Callable[[int], bytes]  # Gives at most so many bytes.


def files_of(source: Path) -> dict[str, bytes]:
    """Those in which work could be, by their path on the drive, and any CHILD_FILE."""
    if source.is_dir():
        if not any(path.name.lower() in (*FOLDERS, CHILD_FILE) for path in source.iterdir()):
            raise _no_game(source, [path.parent.name for path in source.glob("*/game")])
        return _gathered(source, _in_folder(source, source))
    if not source.is_file():
        raise Refusal(f"there is no drive, folder or zip file {source}")
    if source.stat().st_size > _MOST_BYTES:
        raise _too_large(source)
    try:
        with zipfile.ZipFile(source) as archive:
            return _gathered(source, _in_zip(source, archive))
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise Refusal(f"{source} is not a zip file that can be read: {error}") from error


def _is_wanted(path: str) -> bool:
    return is_in_game(path) or path.lower() == CHILD_FILE


def _gathered(source: Path, found: Iterator[tuple[str, Reader]]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    taken: dict[str, str] = {}  # In lower case, to its spelling. A folder's ends in /.
    room = _MOST_BYTES
    for path, read in found:
        parts = path.split("/")
        if len(parts) > DEEPEST or any(map(BAD_NAME.fullmatch, parts)):
            raise Refusal(f"{source} holds {path!r}, which is no name for a file on a board")
        for name in ["/".join(parts[:end]) + "/" for end in range(1, len(parts))] + [path]:
            if taken.setdefault(name.lower().rstrip("/"), name) != name or path in files:
                raise Refusal(f"{source} holds {name.rstrip('/')} twice")
        files[path] = read(room + 1)
        room -= len(files[path])
        if room < 0 or len(files) > MOST_FILES:
            raise _too_large(source)
    return files


def _in_folder(root: Path, folder: Path) -> Iterator[tuple[str, Reader]]:
    for path in sorted(folder.iterdir()):
        name = path.relative_to(root).as_posix()
        if not _is_wanted(name + "/x" if path.is_dir() else name):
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
    for name, _ in members:
        if name.startswith("/") or ".." in name.split("/"):
            raise Refusal(f"{source} holds {name!r}, which leads outside the drive")
    tops = {found[0] for name, _ in members if (found := TOP.match(name))}
    top = min(tops, key=len, default=None)
    if top is None or (top not in ("", "./") and len(tops) > 1):
        raise _no_game(source, [each.rstrip("/") for each in tops])
    for name, member in members:
        if name.startswith(top) and _is_wanted(name.removeprefix(top)):
            # Python unpacks only this kind a little at a time.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal(f"{source} is packed in an unusual way; extract it first")

            def read(most: int, member: zipfile.ZipInfo = member) -> bytes:
                with archive.open(member) as file:
                    return file.read(most)

            yield name.removeprefix(top), read


def _no_game(source: Path, inside: list[str]) -> Refusal:
    if inside:
        return Refusal(f"{source} holds boards' folders; name one of them, such as {min(inside)}")
    return Refusal(f"{source} holds no game: it has no folder called game, hw or lib")


def _too_large(source: Path) -> Refusal:
    return Refusal(f"{source} is too large: the limit is {MOST_MB} MB, in {MOST_FILES} files")
