"""What tells somebody's own game from the others: its folder, and the game.txt in it."""

from __future__ import annotations

from binascii import crc32

from lib.lines import entries_in, exists, lines_of
from lib.texts import LANGUAGES


def mark_of(folder: str) -> bytes:
    """Three bytes that stand for the game in the saves and on the link. A drive ignores case."""
    return crc32(folder.lower().encode()).to_bytes(4, "little")[:3]


def match_prefix(folder: str) -> bytes:
    """How its saved match begins. A built-in game's begins with its number, which is never 0."""
    return b"\0" + mark_of(folder)


def name_of(folder: str, language: int) -> str:
    names = _read(folder)
    return names.get("name_" + LANGUAGES[language]) or names.get("name") or folder


def _read(folder: str) -> dict[str, str]:
    """A slip in one line must not cost the others. game/checks/ tells of it."""
    path = "game/" + folder + "/game.txt"
    found = entries_in(path, lines_of(path)) if exists(path) else ()
    return {name: " ".join(lines[:1]) for name, _, lines in found}


def number_of(folder: str) -> int:
    """Releases 1 and 2 saved a game's match and notes under this number. 0 if it has none."""
    try:
        number = int(_read(folder).get("number", ""))
    except ValueError:
        return 0
    return number if number > 2 else 0
