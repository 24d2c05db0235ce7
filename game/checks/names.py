"""Compares the names in an edited file with those that the game will ask it for."""

from __future__ import annotations

from binascii import crc32

from game.home.game_list import own_files
from lib.entries import optional_entries
from lib.lines import entries_in, exists, lines_of
from lib.renaming import is_misspelling, lost_slips
from lib.slips import NAME, Slip

if False:  # Only for annotations.
    from collections.abc import Iterator

NAMES = "game/checks/names.txt"


def name_slips(path: str, found: list[str], optional: bool = False) -> Iterator[Slip]:
    """With `optional`, a name may be left out: the game then does without."""
    wanted = _wanted(path)
    strays = [name for name in found if name not in wanted]
    lost = [name for name in wanted if name not in found]
    if optional and len(lost) > len(strays):  # Then these were left out, and not renamed.
        lost = []
    yield from lost_slips(path, lost, strays, optional)
    for stray in strays:
        near = [name for name in wanted if is_misspelling(stray, name)]
        if near and not _is_for_own_game(stray):
            yield Slip(path, (stray, NAME), "never_used", stray, near[0])


def _wanted(path: str) -> list[str]:
    """The names of texts would crowd a small drive, so their tags are listed in their place."""
    english, italian = path.replace("_it.txt", "_en.txt"), path.replace("_en.txt", "_it.txt")
    listed = [lines for name, _, lines in optional_entries(NAMES) if name == english]
    words = [word for lines in listed for line in lines for word in line.split()]
    if english == italian or not words:
        return words
    names = []
    for each in (italian, english):  # What one language has lost, the other still has.
        for name, _, _ in entries_in(each, lines_of(each)) if exists(each) else ():
            if name not in names and tag_of(name) in words:
                names.append(name)
    return names


def tag_of(name: str) -> str:
    return f"{crc32(name.encode()) & 0xFFFFF:x}"


def _is_for_own_game(name: str) -> bool:
    for path in own_files(".py"):
        for line in lines_of(path):
            if '"' + name + '"' in line.replace("'", '"'):
                return True
    return False
