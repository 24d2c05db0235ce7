"""Finds what a child changed in one file, and makes the same changes in today's stock file."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from workshop.installer.planner.pieces import (
    BY_LINE,
    MISSIONS,
    NAMELESS,
    REMARK,
    Lines,
    Piece,
    has_pieces,
    pieces_of,
)
from workshop.installer.released import Base, base_of

WHOLE = "*"  # The key of code, which is never mixed with another version of itself.
_REMOVED = "without "
_TUNES = "game/tunes.txt"
_OPTIONAL_TEXTS = ("help", "hint_about_")
_NAME = re.compile(r"(?P<indent>\s*)(?P<name>\w+)\s*(?P<colon>:?)")


@dataclass(frozen=True)
class Edit:
    path: str
    key: str  # Two edits of a file clash if they have the same.
    text: tuple[str, ...]  # Empty, to remove a piece.
    # None of these makes it another edit. It goes before the stock file's piece number `at`.
    at: int = field(default=0, compare=False)
    replaces: bool = field(default=False, compare=False)
    typed_in: str = field(default="", compare=False)
    line: int = field(default=1, compare=False)
    rank: int = field(default=0, compare=False)  # Missions must stand in order.
    bundle: int = field(default=0, compare=False)  # Edits that make sense only together.

    @property
    def is_remark(self) -> bool:
        return self.key.startswith(REMARK)

    @property
    def name(self) -> str:
        """As the leader is told it. Empty if it has none."""
        nameless = self.key.removeprefix(_REMOVED).startswith((REMARK, NAMELESS, WHOLE))
        return "" if nameless else self.key.partition("\n")[0]

    def goes_with(self, other: "Edit") -> bool:
        return self is other or (
            self.typed_in == other.typed_in and self.bundle == other.bundle > 0
        )


@dataclass
class Changes:
    edits: list[Edit] = field(default_factory=list)
    homeless: list[Edit] = field(default_factory=list)  # What they changed is no longer there.
    returning: list[str] = field(default_factory=list)  # Entries that were deleted or renamed.
    is_today: bool = False  # Whether the file has all that is new, and so can stay as it is.


def changes_in(
    path: str, content: bytes, listed: str | None, stock: Mapping[str, bytes]
) -> Changes:
    """`listed` is the digest that the drive's manifest has for the file."""
    pieces = pieces_of(path, content)
    base = base_of(path, pieces, listed, stock[path])
    find = _changed_lines if path in BY_LINE else _changed_entries
    changes = find(path, pieces, base, stock)
    changes.is_today &= not changes.homeless
    times: Counter[tuple[str, str]] = Counter()
    for at, edit in enumerate(changes.edits):  # The same line may be typed twice.
        times[edit.path, edit.key] += 1
        if (count := times[edit.path, edit.key]) > 1:
            changes.edits[at] = replace(edit, key=f"{edit.key}\n{count}")
    return changes


def merged(path: str, stock: bytes, edits: list[Edit]) -> list[tuple[str, Edit | None, int]]:
    """Each line, the edit that brought it, and its number where it was typed."""

    def lines(edit: Edit) -> list[tuple[str, Edit | None, int]]:
        return [(text, edit, number) for number, text in enumerate(edit.text, edit.line)]

    if edits and edits[0].key == WHOLE:
        return lines(edits[0])
    ranked = sorted(edits, key=lambda edit: edit.rank)
    result = []
    for at, piece in enumerate([*pieces_of(path, stock), Piece(REMARK, ())]):
        here = [edit for edit in ranked if edit.at == at]
        in_place = [edit for edit in here if edit.replaces]
        for edit in [edit for edit in here if not edit.replaces] + in_place:
            result += lines(edit)
        if not in_place:
            result += [(text, None, number) for number, text in piece.lines]
    return result


def _edit(path: str, piece: Piece, at: int, replaces: bool = False) -> Edit:
    key = piece.key + piece.digest if piece.key in (REMARK, NAMELESS) else piece.key
    return Edit(path, key, _texts(piece.lines), at, replaces, path, piece.lines[0][0])


def _texts(lines: Lines) -> tuple[str, ...]:
    return tuple(text for _, text in lines)


def _changed_entries(
    path: str, pieces: list[Piece], base: Base, stock: Mapping[str, bytes]
) -> Changes:
    today = pieces_of(path, stock[path])
    places = {piece.key: at for at, piece in enumerate(today) if piece.key != REMARK}
    changes = Changes(is_today=base.is_today)
    missing = dict(places)
    remarks: list[Piece] = []
    first_names: dict[str, str] = {}
    pieces = _with_mistyped_apart(path, pieces, places.keys() & base.keys)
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
            found.append(replace(_edit(path, piece, home[1], replaces=True), path=home[0]))
        else:
            changes.homeless.append(_edit(path, piece, at))
        changes.edits += [replace(edit, rank=rank) for edit in found]
    changes.edits += [replace(_edit(path, each, len(today)), rank=10**9) for each in remarks]
    lacking = sorted({key for key, _ in base.marks} & missing.keys()) if base.is_certain else []
    for key in lacking:
        if _was_deleted(path, key, pieces, base):
            changes.edits.append(Edit(path, _REMOVED + key, (), missing.pop(key), True, path))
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
            found = _NAME.match(text.lower())
            # Only in a tune can no indented row begin with an entry's name.
            is_name = found and (found["colon"] or not found["indent"] or path == _TUNES)
            if found and is_name and Piece(found["name"], ()).key in lacking:
                result += [Piece(name, piece.lines[start:at])] if at else []
                name, start = found["name"], at
                lacking.remove(Piece(name, ()).key)
        result.append(Piece(name, piece.lines[start:]))
    return result


def _at_margin(piece: Piece) -> Piece:
    """The first in a file may be indented, but below another it would become part of that one."""
    (number, first), *others = piece.lines
    return Piece(piece.name, ((number, first.lstrip()), *others))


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

    def kind(path: str, piece: Piece) -> tuple[str, list[str], bool]:
        return piece.key, re.findall(r"_(it|en)\.txt$", path), piece.is_picture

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
    places = {  # From a line of the base to the same line today.
        old + step: new + step
        for old, new, size in _compared(base, today).get_matching_blocks()
        for step in range(size)
    }
    arrived = {piece.digest for at, piece in enumerate(today) if at not in places.values()}
    named = {piece.key: at for at, piece in enumerate(today) if piece.key not in (REMARK, NAMELESS)}
    changes = Changes(is_today=base.is_today)
    for bundle, (start, end, typed) in enumerate(_hunks(base, pieces), 1):
        typed = [piece for piece in typed if piece.digest not in arrived]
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
            added.append(Edit(path, _REMOVED + key, (), places[old], True, path, places[old] + 1))
        changes.edits += [replace(edit, bundle=bundle if gone else 0) for edit in added]
    return changes


def _compared(base: Base, pieces: list[Piece]) -> SequenceMatcher[str]:
    old, new = [mark for _, mark in base.marks], [piece.digest for piece in pieces]
    return SequenceMatcher(a=old, b=new, autojunk=False)


def _hunks(base: Base, pieces: list[Piece]) -> Iterator[tuple[int, int, list[Piece]]]:
    """Each run of the base's lines that is gone, with what was typed in its place."""
    for change, start, end, first, last in _compared(base, pieces).get_opcodes():
        if change != "equal":
            yield start, end, pieces[first:last]
