"""Copies the work on a board, or in a saved file, into a folder that `install --from` reads."""

import re
import tempfile
import unicodedata
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from sim.refusal import Refusal
from workshop.installer.board import read_board
from workshop.installer.child_file import RECORDS, child_in
from workshop.installer.disk import Disk
from workshop.installer.options import Options
from workshop.installer.planner.manifest import MANIFEST, digest, digests_in, manifest_listing
from workshop.installer.planner.work import work_in
from workshop.installer.source import files_of

_HELLO = b'print("Hello World!")'  # The code.py of a new board.
_NEVER = ("secrets.py",)  # Where older programs keep a Wi-Fi password.


@dataclass(frozen=True)
class Collected:
    whose: str  # A board's name, or a child's.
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
    work = work_in(files_of(drive) if "game" in disk.folders else {}, Options())
    edited = {edit.typed_in for edit in work.edits} | {remark.path for remark in work.lost}
    files = {path: content for path, content in work.edited.items() if path in edited}
    files |= work.misnamed | _programs(disk, stock)
    names = [*files, *work.own_parts(stock)]
    if not names:
        return Collected(board.name, names)
    bases = {path: base for path, base in work.bases.items() if path in files}
    files |= work.own | {MANIFEST: manifest_listing(bases)}
    serial = re.sub(r"[^0-9A-Za-z]", "", board.uid)[:32] or "unknown"
    return Collected(board.name, names, *_keep(files, into / f"board-{serial}"))


def collect_saved(saved: Path, into: Path) -> Collected:
    """Copies a file from the web page whole, so that a zip of the copy opens there again."""
    files = files_of(saved)
    child = child_in(files, saved)
    nickname = child.nickname if child else saved.stem.removeprefix("battaglia-")
    stock = Options().sources()
    work = work_in(files, Options())
    names = [*work.edited, *work.misnamed, *work.own_parts(stock)]
    if child and child.has_records:
        names.append(RECORDS)
    if not names:
        return Collected(nickname, names)
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", nickname.lower())[:32])
    return Collected(nickname, names, *_keep(files, into / "-".join(["battaglia", *words])))


def _keep(files: dict[str, bytes], first: Path) -> tuple[Path, bool]:
    """The folder that holds them, and whether it is new."""
    folder, numbers = first, count(2)
    while folder.exists():
        if all(_holds(folder / path, content) for path, content in files.items()):
            return folder, False
        folder = first.with_name(f"{first.name}-{next(numbers)}")
    _write(folder, files)
    return folder, True


def _programs(disk: Disk, stock: dict[str, bytes]) -> dict[str, bytes]:
    """A child's own code.py and its neighbours are work too, though no install brings them."""
    listed = digests_in(disk.read(MANIFEST) or b"")
    at_top = [path for path in disk.files if "/" not in path and path not in _NEVER]
    at_top = [path for path in at_top if not path.startswith("._")]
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
