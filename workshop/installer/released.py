"""What each editable file held in every version so far, which tells a child's pieces from ours.

A drive has only the edited file and the checksum of the one that was installed. released.jsonl
leads from that checksum to the checksums of its pieces. It also has the checksum of each module
that the game has dropped. tests/workshop/installer/test_released.py adds to it.
"""

import functools
import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from workshop.installer.planner.manifest import digest
from workshop.installer.planner.pieces import Piece, has_pieces, pieces_of

RECORD = Path(__file__).with_name("released.jsonl")

Marks = tuple[tuple[str, str], ...]  # The key and the digest of each piece, in the file's order.


@dataclass(frozen=True)
class Base:
    """The stock file that a child began from."""

    marks: Marks
    keys: frozenset[str]  # Those of pieces that the child did not add.
    ours: frozenset[str]  # The digests of pieces that the child did not write.
    is_today: bool
    is_certain: bool


def record_line(path: str, content: bytes) -> str:
    """Of code that is kept whole, only the file's own checksum is recorded."""
    marks = _marks(pieces_of(path, content)) if has_pieces(path) else ()
    row = [path, digest(content), *map(" ".join, marks)]
    return json.dumps(row, ensure_ascii=False, separators=(",", ":")) + "\n"


def was_released(path: str, content: bytes) -> bool:
    return digest(content) in digests_of(path)


def digests_of(path: str) -> list[str]:
    return list(_versions(RECORD)[path])


def base_of(path: str, pieces: list[Piece], listed: str | None, stock: bytes) -> Base:
    """`listed` is the file's digest in the drive's manifest. Without it, the likest one is taken.

    Today's is always considered, because an install that was cut short may have merged the file.
    """
    today = _marks(pieces_of(path, stock))
    versions = {digest(stock): today} | _versions(RECORD)[path]
    likely = [versions[listed], today] if listed in versions else list(versions.values())
    found = set(_marks(pieces))
    if listed not in versions:
        likely.sort(key=len)  # Of two that are as like, the longer would mean deleted pieces.
    marks = max(likely, key=lambda each: len(found & set(each)))
    keys = frozenset(key for each in likely for key, _ in each)
    ours = frozenset(mark for each in likely for _, mark in each)
    return Base(marks, keys, ours, is_today=marks == today, is_certain=listed in versions)


def _marks(pieces: list[Piece]) -> Marks:
    return tuple((piece.key, piece.digest) for piece in pieces)


@functools.cache
def _versions(record: Path) -> dict[str, dict[str, Marks]]:
    versions: dict[str, dict[str, Marks]] = defaultdict(dict)
    for line in record.read_text("utf-8").splitlines():
        path, whole, *marks = json.loads(line)
        versions[path][whole] = tuple(mark.rpartition(" ")[::2] for mark in marks)
    return versions
