"""Cuts an editable file into the pieces that are kept or updated one by one.

The handheld's own readers say where each line, entry and mission begins and ends.
"""

from __future__ import annotations

import re
from io import BytesIO

from game.naval.voyage import reader
from lib.lines import entries_in, lines_in, whole_number
from workshop.installer.planner.manifest import digest

if False:  # Only for annotations.
    from collections.abc import Iterator

    Lines = tuple[tuple[int, str], ...]  # Each with its number in the file.

MISSIONS = reader.PATH
# A piece of these is a line. In any other .txt file it is an entry or a mission.
BY_LINE = ("game/naval/fleets.py", "game/solar/names.txt", "hw/boards.py", "hw/font.txt")
GENERATED = ("game/checks/names.txt", "game/naval/puzzle/attempts.txt", "game/stock.txt")
REMARK = ";"  # The key of a comment or a blank line.
NAMELESS = "?"  # That of a line with no name, or of lines that the handheld cannot read.
LABEL_LETTERS = 200  # A name is in so many. MicroPython's `re` recurses for each letter.
_SIZE = re.compile(r"_\d+x\d+$")
_LABEL = re.compile(r"""\s*(?:(\w+)\s*=|[(\[]?\s*["']([^"']+)["'])""")


class Piece:
    def __init__(self, name: str, lines: Lines) -> None:
        self.name = name
        self.lines = lines
        # A picture's is without its size, so that one of another size takes its place.
        self.key = _SIZE.sub("", name)

    @property
    def is_picture(self) -> bool:
        return self.key != self.name

    @property
    def digest(self) -> str:
        return digest("\n".join(text.strip() for _, text in self.lines).encode())[:8]

    @property
    def is_blank(self) -> bool:
        return not self.lines[0][1].strip()


def has_pieces(path: str) -> bool:
    return path in BY_LINE or (path.endswith(".txt") and path not in GENERATED)


def numbered(content: bytes) -> Lines:
    """The lines as the handheld reads them, however the file was saved."""
    texts = [text.rstrip() for text in lines_in(BytesIO(content))]
    return tuple(enumerate(texts[:-1] if texts and not texts[-1] else texts, 1))


def pieces_of(path: str, content: bytes) -> list[Piece]:
    """Every line is in exactly one piece, also in a file with slips."""
    lines = numbered(content)
    if path in BY_LINE:
        return [Piece(_label(path, line[1]), (line,)) for line in lines]
    pieces = []
    done = 0
    for name, numbers in _places(path, [text for _, text in lines]):
        pieces += [Piece(REMARK, (line,)) for line in lines[done : numbers[0] - 1]]
        done = numbers[-1]
        pieces.append(Piece(name, lines[numbers[0] - 1 : done]))
    return pieces + [Piece(REMARK, (line,)) for line in lines[done:]]


def _places(path: str, lines: list[str]) -> Iterator[tuple[str, list[int]]]:
    """Each entry's name or mission's number, and the numbers of its lines."""
    if path == MISSIONS:
        for numbers, row, _ in reader.missions_in(lines):
            mission = whole_number(row[0])
            yield str(mission) if mission >= 0 else NAMELESS, numbers
    else:
        for name, numbers, _ in entries_in(path, lines):
            yield name or NAMELESS, numbers


def _label(path: str, text: str) -> str:
    """In Python, what a line sets or the name that it begins with: a fleet's, or a board's."""
    if not path.endswith(".py"):
        return REMARK if _is_remark(text) else NAMELESS
    if found := _LABEL.match(text[:LABEL_LETTERS]):
        return found.group(1) or found.group(2)
    return REMARK if _is_remark(text, "#") else NAMELESS


def _is_remark(text: str, mark: str = ";") -> bool:
    return text.strip()[:1] in ("", mark)
