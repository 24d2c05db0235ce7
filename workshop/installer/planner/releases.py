"""What each editable file held in every version so far, which tells a child's pieces from ours.

A drive has only the edited file and the checksum of the one that was installed. The record leads
from that checksum to the checksums of its pieces. It also has the checksum of each module that
the game has dropped.
"""

from __future__ import annotations

import json

from workshop.installer.planner.manifest import digest
from workshop.installer.planner.pieces import Piece, has_pieces, pieces_of

if False:  # Only for annotations.
    from collections.abc import Iterable

    Marks = list[tuple[str, str]]  # The key and the digest of each piece, in the file's order.


class Base:
    """The stock file that a child began from: of the `likely` ones, the likest to `found`."""

    def __init__(self, likely: list[Marks], found: Marks, today: Marks, is_certain: bool) -> None:
        present = set(found)
        self.marks = max(likely, key=lambda each: len(present & set(each)))
        # The keys of pieces that the child did not add, and the digests of those not rewritten.
        self.keys = {key for each in likely for key, _ in each}
        self.ours = {mark for each in likely for _, mark in each}
        self.is_today = self.marks == today
        self.is_certain = is_certain


class Releases:
    def __init__(self, record: Iterable[str]) -> None:
        self._rows: dict[str, list[list[str]]] = {}
        for line in record:
            row = json.loads(line)
            self._rows.setdefault(row[0], []).append(row[1:])

    def digests_of(self, path: str) -> list[str]:
        """From the oldest."""
        return [row[0] for row in self._rows.get(path, [])]

    def has(self, path: str, content: bytes) -> bool:
        return digest(content) in self.digests_of(path)

    def base_of(self, path: str, pieces: list[Piece], listed: str | None, stock: bytes) -> Base:
        """`listed` is the file's digest in the drive's manifest. Without it, any version may be it.

        Today's is always considered: an install that was cut short may have merged the file.
        """
        today, found = _marks(pieces_of(path, stock)), _marks(pieces)
        recorded = [(row[0], _parsed(row[1:])) for row in self._rows.get(path, [])]
        versions = [(digest(stock), today)] + recorded
        installed = [marks for whole, marks in versions if whole == listed]
        if installed:
            return Base([installed[-1], today], found, today, is_certain=True)
        # Of two that are as like, the longer would mean deleted pieces.
        by_length = sorted((len(marks), at, marks) for at, (_, marks) in enumerate(versions))
        return Base([marks for _, _, marks in by_length], found, today, is_certain=False)


def record_row(path: str, content: bytes) -> list[str]:
    """Of code that is kept whole, only the file's own checksum is recorded."""
    marks = _marks(pieces_of(path, content)) if has_pieces(path) else []
    return [path, digest(content)] + [" ".join(mark) for mark in marks]


def _marks(pieces: list[Piece]) -> Marks:
    return [(piece.key, piece.digest) for piece in pieces]


def _parsed(texts: list[str]) -> Marks:
    return [(key, mark) for key, _, mark in (text.rpartition(" ") for text in texts)]
