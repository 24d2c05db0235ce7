"""Finds what a child changed in one file, and makes the same changes in today's stock file."""

from __future__ import annotations

import re

from workshop.installer.planner.comparing import differences, shared_runs
from workshop.installer.planner.manifest import digest
from workshop.installer.planner.pieces import (
    BY_LINE,
    LABEL_LETTERS,
    MISSIONS,
    NAMELESS,
    REMARK,
    Piece,
    has_pieces,
    pieces_of,
)

if False:  # Only for annotations.
    from collections.abc import Mapping

    from workshop.installer.planner.releases import Base, Releases

WHOLE = "*"  # The key of code, which is never mixed with another version of itself.
_REMOVED = "without "
_TUNES = "game/tunes.txt"
_OPTIONAL_TEXTS = ("help", "hint_about_")
_NAME = re.compile(r"(\s*)(\w+)\s*(:?)")  # Its indent, the name, and its colon.
_LAST = 10**9  # A rank.


class Edit:
    """Two are the same if their path, key and text are."""

    def __init__(
        self, path: str, key: str, text: tuple[str, ...], at: int = 0, replaces: bool = False
    ) -> None:
        self.path = path
        self.key = key
        self.text = text  # Empty, to remove a piece.
        self.at = at  # It goes before the stock file's piece of this number.
        self.replaces = replaces
        self.typed_in = path
        self.line = 1
        self.rank = 0  # Missions must stand in order.
        self.bundle = 0  # Edits that make sense only together.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Edit) and (
            self.key == other.key and self.path == other.path and self.text == other.text
        )

    def __hash__(self) -> int:
        return hash(self.place)

    @property
    def place(self) -> str:
        """Two edits clash if they have the same."""
        return self.path + ":" + self.key

    @property
    def digest(self) -> str:
        return digest("\n".join(self.text).encode())

    @property
    def is_remark(self) -> bool:
        return self.key.startswith(REMARK)

    @property
    def name(self) -> str:
        """As the leader is told it. Empty if it has none."""
        subject = self.key[len(_REMOVED) :] if self.key.startswith(_REMOVED) else self.key
        return "" if subject.startswith((REMARK, NAMELESS, WHOLE)) else self.key.partition("\n")[0]

    def goes_with(self, other: Edit) -> bool:
        return self is other or (
            self.typed_in == other.typed_in and self.bundle == other.bundle > 0
        )


class Changes:
    def __init__(self, is_today: bool) -> None:
        self.edits: list[Edit] = []
        self.homeless: list[Edit] = []  # What they changed is no longer there.
        self.returning: list[str] = []  # Entries that were deleted or renamed.
        self.is_today = is_today  # Whether the file has all that is new, and so can stay as it is.


def changes_in(
    path: str, content: bytes, listed: str | None, stock: Mapping[str, bytes], releases: Releases
) -> Changes:
    """`listed` is the digest that the drive's manifest has for the file."""
    pieces = pieces_of(path, content)
    base = releases.base_of(path, pieces, listed, stock[path])
    find = _changed_lines if path in BY_LINE else _changed_entries
    changes = find(path, pieces, base, stock)
    changes.is_today &= not changes.homeless
    times: dict[str, int] = {}
    for edit in changes.edits:  # The same line may be typed twice.
        count = times[edit.place] = times.get(edit.place, 0) + 1
        if count > 1:
            edit.key += f"\n{count}"
    return changes


def merged(path: str, stock: bytes, edits: list[Edit]) -> list[tuple[str, Edit | None, int]]:
    """Each line, the edit that brought it, and its number where it was typed."""

    def lines(edit: Edit) -> list[tuple[str, Edit | None, int]]:
        return [(text, edit, number) for number, text in enumerate(edit.text, edit.line)]

    if edits and edits[0].key == WHOLE:
        return lines(edits[0])
    waiting: dict[int, list[Edit]] = {}
    for _, index in sorted((edit.rank, index) for index, edit in enumerate(edits)):
        waiting.setdefault(edits[index].at, []).append(edits[index])
    result = []
    for at, piece in enumerate(pieces_of(path, stock) + [Piece(REMARK, ())]):
        here = waiting.get(at, [])
        in_place = [edit for edit in here if edit.replaces]
        for edit in [edit for edit in here if not edit.replaces] + in_place:
            result += lines(edit)
        if not in_place:
            result += [(text, None, number) for number, text in piece.lines]
    return result


def _edit(path: str, piece: Piece, at: int, replaces: bool = False) -> Edit:
    key = piece.key + piece.digest if piece.key in (REMARK, NAMELESS) else piece.key
    edit = Edit(path, key, tuple(text for _, text in piece.lines), at, replaces)
    edit.line = piece.lines[0][0]
    return edit


def _removal(path: str, key: str, at: int) -> Edit:
    return Edit(path, _REMOVED + key, (), at, replaces=True)


def _ranked(edits: list[Edit], rank: int) -> list[Edit]:
    for edit in edits:
        edit.rank = rank
    return edits


def _changed_entries(
    path: str, pieces: list[Piece], base: Base, stock: Mapping[str, bytes]
) -> Changes:
    today = pieces_of(path, stock[path])
    places = {piece.key: at for at, piece in enumerate(today) if piece.key != REMARK}
    changes = Changes(is_today=base.is_today)
    missing = dict(places)
    remarks: list[Piece] = []
    first_names: dict[str, str] = {}
    pieces = _with_mistyped_apart(path, pieces, set(places) & base.keys)
    after = min(places.values(), default=len(today))
    for piece in pieces:
        if piece.key == REMARK:
            remarks += [] if piece.is_blank or piece.digest in base.ours else [piece]
            continue
        in_stock = piece.key in missing
        is_second_size = first_names.setdefault(piece.key, piece.name) != piece.name
        rank = int(piece.key) if path == MISSIONS and piece.key != NAMELESS else 0
        if rank and not in_stock:
            after = min((at for key, at in places.items() if int(key) > rank), default=len(today))
        at = missing.pop(piece.key, after)
        after = at + in_stock
        found = [_edit(path, remark, at) for remark in remarks]
        remarks = []
        piece = _at_margin(piece)
        if piece.digest in base.ours and not is_second_size:
            changes.is_today &= in_stock and piece.digest == today[at].digest
        elif piece.key in places or piece.key not in base.keys:
            found.append(_edit(path, piece, at, replaces=in_stock))
        elif home := _new_home(path, piece, stock):
            moved = _edit(home[0], piece, home[1], replaces=True)
            moved.typed_in = path
            found.append(moved)
        else:
            changes.homeless.append(_edit(path, piece, at))
        changes.edits += _ranked(found, rank)
    changes.edits += _ranked([_edit(path, each, len(today)) for each in remarks], _LAST)
    lacking = sorted({key for key, _ in base.marks} & set(missing)) if base.is_certain else []
    for key in lacking:
        if _was_deleted(path, key, pieces, base):
            changes.edits.append(_removal(path, key, missing.pop(key)))
        else:
            changes.returning.append(key)
    changes.is_today &= not missing
    return changes


def _with_mistyped_apart(path: str, pieces: list[Piece], keys: set[str]) -> list[Piece]:
    """A lost colon or a gained indent makes an entry part of the one above, or nameless."""
    lacking = keys - {piece.key for piece in pieces} if path != MISSIONS else set()
    result = []
    for piece in pieces:
        name, start = piece.name, 0
        for at, (_, text) in enumerate(piece.lines):
            found = _NAME.match(text[:LABEL_LETTERS].lower())
            if not found:
                continue
            indent, word, colon = found.group(1), found.group(2), found.group(3)
            # Only in a tune can no indented row begin with an entry's name.
            if (colon or not indent or path == _TUNES) and Piece(word, ()).key in lacking:
                result += [Piece(name, piece.lines[start:at])] if at else []
                name, start = word, at
                lacking.remove(Piece(name, ()).key)
        result.append(Piece(name, piece.lines[start:]))
    return result


def _at_margin(piece: Piece) -> Piece:
    """The first in a file may be indented, but below another it would become part of that one."""
    number, first = piece.lines[0]
    return Piece(piece.name, ((number, first.lstrip()),) + piece.lines[1:])


def _was_deleted(path: str, key: str, pieces: list[Piece], base: Base) -> bool:
    """On purpose, and the game does without it: a voyage is then shorter, and a tune silent."""
    entries = [piece for piece in pieces if piece.key != REMARK]
    if path == MISSIONS:
        return any(piece.key in base.keys for piece in entries)
    is_optional = path == _TUNES or ("texts_" in path and key.startswith(_OPTIONAL_TEXTS))
    # A file may also hold only the entries that change.
    is_whole = any(piece.digest in base.ours for piece in entries)
    return is_optional and is_whole


def _new_home(path: str, piece: Piece, stock: Mapping[str, bytes]) -> tuple[str, int] | None:
    """The one other file that now has this entry, and its place there."""

    def kind(path: str, piece: Piece) -> tuple[str, bool, bool, bool]:
        return piece.key, path.endswith("_it.txt"), path.endswith("_en.txt"), piece.is_picture

    homes = [
        (other, at)
        for other, content in stock.items()
        if has_pieces(other) and other not in BY_LINE and piece.key.encode() in content.lower()
        for at, each in enumerate(pieces_of(other, content))
        if kind(other, each) == kind(path, piece)
    ]
    return homes[0] if len(homes) == 1 else None


def _changed_lines(
    path: str, pieces: list[Piece], base: Base, stock: Mapping[str, bytes]
) -> Changes:
    today = pieces_of(path, stock[path])
    marks = [mark for _, mark in base.marks]
    places = {  # From a line of the base to the same line today.
        old + step: new + step
        for old, new, size in shared_runs(marks, [piece.digest for piece in today])
        for step in range(size)
    }
    arrived = {piece.digest for at, piece in enumerate(today) if at not in places.values()}
    named = {piece.key: at for at, piece in enumerate(today) if piece.key not in (REMARK, NAMELESS)}
    changes = Changes(is_today=base.is_today)
    hunks = differences(marks, [piece.digest for piece in pieces])
    for bundle, (start, end, first, last) in enumerate(hunks, 1):
        typed = [piece for piece in pieces[first:last] if piece.digest not in arrived]
        gone = [old for old in range(start, end) if base.marks[old][0] != REMARK]
        below = max((places[old] + 1 for old in range(end) if old in places), default=0)
        added: list[Edit] = []
        waiting: list[Piece] = []  # They go above the next line that takes another's place.
        reached = start
        for piece in typed:
            same = [old for old in gone if old >= reached and base.marks[old][0] == piece.key]
            if same and piece.key in named:
                added += [_edit(path, each, named[piece.key]) for each in waiting]
                changes.edits.append(_edit(path, piece, named[piece.key], replaces=True))
                waiting, reached = [], same[0]
                gone.remove(reached)
            elif not (piece.key == REMARK and (piece.is_blank or piece.digest in base.ours)):
                waiting.append(piece)
        added += [_edit(path, piece, places.get(end, below)) for piece in waiting]
        if any(old not in places for old in gone):
            changes.homeless += added
            continue
        for old in gone:
            key, mark = base.marks[old]
            key += mark if key == NAMELESS else ""
            added.append(_removal(path, key, places[old]))
            added[-1].line = places[old] + 1
        for edit in added:
            edit.bundle = bundle if gone else 0
        changes.edits += added
    return changes
