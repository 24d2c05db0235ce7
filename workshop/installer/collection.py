"""Copies the work on a board into a folder of its own, which `install --from` can read."""

import re
import tempfile
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from sim.refusal import Refusal
from workshop.installer.board import Board, read_board
from workshop.installer.disk import Disk
from workshop.installer.options import Options
from workshop.installer.planner.manifest import MANIFEST, digest, digests_in, manifest_listing
from workshop.installer.planner.work import work_in
from workshop.installer.source import files_of

_HELLO = b'print("Hello World!")'  # The code.py of a new board.
_NEVER = ("secrets.py",)  # Where older programs keep a Wi-Fi password.


@dataclass(frozen=True)
class Collected:
    board: Board
    names: list[str]  # Of files and of games. Empty if the board has only the stock game.
    folder: Path | None = None
    is_new: bool = False


def collect(drive: Path, into: Path) -> Collected:
    """Only reads the board. Work that has changed since the last time gets another folder."""
    board = read_board(drive)
    if into.resolve().is_relative_to(drive.resolve()):
        raise Refusal(f"{into} is on the board itself; name a folder on this computer")
    stock = Options().sources()
    disk = Disk(drive)
    work = work_in(files_of(drive) if "game" in disk.folders else {}, stock)
    edited = {edit.typed_in for edit in work.edits} | {remark.path for remark in work.lost}
    files = {path: content for path, content in work.edited.items() if path in edited}
    files |= work.misnamed | _programs(disk, stock)
    names = [*files, *work.own_parts(stock)]
    if not names:
        return Collected(board, names)
    bases = {path: base for path, base in work.bases.items() if path in files}
    files |= work.own | {MANIFEST: manifest_listing(bases)}
    first = "board-" + (re.sub(r"[^0-9A-Za-z]", "", board.uid)[:32] or "unknown")
    for number in count(1):
        folder = into / (first if number == 1 else f"{first}-{number}")
        if not folder.exists():
            _write(folder, files)
            return Collected(board, names, folder, is_new=True)
        if all(_holds(folder / path, content) for path, content in files.items()):
            break
    return Collected(board, names, folder)


def _programs(disk: Disk, stock: dict[str, bytes]) -> dict[str, bytes]:
    """A child's own code.py and its neighbours are work too, though no install brings them."""
    listed = digests_in(disk.read(MANIFEST) or b"")
    at_top = [path for path in disk.files if "/" not in path and path not in _NEVER]
    found = {path: disk.read(path) or b"" for path in at_top if path.endswith(".py")}
    return {
        path: content
        for path, content in found.items()
        if content.strip() not in (b"", _HELLO, stock.get(path, b"").strip())
        if digest(content) != listed.get(path)
    }


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """The folder gets its name only when it is whole."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
        made = Path(scratch, folder.name)
        for path, content in files.items():
            (made / path).parent.mkdir(parents=True, exist_ok=True)
            (made / path).write_bytes(content)
        made.rename(folder)
