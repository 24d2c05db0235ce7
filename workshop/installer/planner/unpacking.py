"""Which names a zip or a folder of work may hold, and where in a zip the game is."""

from __future__ import annotations

import re

from sim.refusal import Refusal
from workshop.installer.planner.paths import FOLDERS, folders_of, is_in_game

if False:  # Only for annotations.
    from workshop.installer.planner.host import Say

CHILD_FILE = "battaglia-child.json"  # From the web page: a nickname, saves and stars.
MOST_MB, MOST_FILES = 4, 2000
MOST_BYTES = MOST_MB * 1024 * 1024
_DEEPEST = 8
_LONGEST = 100
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)")


def is_wanted(path: str) -> bool:
    return is_in_game(path) or path.lower() == CHILD_FILE


def top_of(names: list[str], where: str, say: Say) -> str:
    """What stands before the game's folders in a zip: nothing, or the folder that was zipped."""
    tops, boards = set(), []
    for name in names:
        if name.startswith("/") or ".." in name.split("/"):
            raise Refusal(say("outside", where, name))
        start = "./" if name.startswith("./") else ""
        parts = name[len(start) :].split("/")
        depths = [at for at, folder in enumerate(parts[:-1]) if folder.lower() in FOLDERS]
        depths += [len(parts) - 1] if parts[-1].lower() == CHILD_FILE else []
        if not depths or parts[0].upper().startswith("__MACOSX"):
            continue
        if depths[0] <= 1:
            tops.add(start + (parts[0] + "/" if depths[0] else ""))
        else:  # As in a zip of all that `battaglia collect` has made.
            boards.append(parts[depths[0] - 1])
    if "" in tops or "./" in tops or len(tops) == 1:
        return min(tops, key=len)
    raise no_game([top.rstrip("/") for top in tops] or boards, where, say)


def no_game(boards: list[str], where: str, say: Say) -> Refusal:
    return Refusal(say("many_boards", where, min(boards)) if boards else say("no_game", where))


class Tally:
    """Counts the files that are taken, and refuses any that a drive could not hold."""

    def __init__(self, where: str, say: Say) -> None:
        self._where = where
        self._say = say
        self._taken: dict[str, str] = {}  # In lower case, to its spelling. A folder's ends in /.
        self._count = 0
        self.room = MOST_BYTES

    def add_name(self, path: str) -> None:
        parts = path.split("/")
        if len(parts) > _DEEPEST or not all(map(_is_storable, parts)):
            raise Refusal(self._say("bad_name", self._where, path))
        is_again = path.lower() in self._taken
        for name in [folder + "/" for folder in folders_of(path)] + [path]:
            spelled = self._taken.setdefault(name.lower().rstrip("/"), name)
            if spelled != name or (is_again and name == path):
                raise Refusal(self._say("twice", self._where, name.rstrip("/")))
        self._count += 1

    def add_bytes(self, size: int) -> None:
        self.room -= size
        if self.room < 0 or self._count > MOST_FILES:
            raise Refusal(self._say("too_large", self._where, MOST_MB, MOST_FILES))


def _is_storable(name: str) -> bool:
    """Not what FAT or Windows refuses, or would take for a device or for a way out of the drive."""
    if not 0 < len(name) <= _LONGEST or name[-1] in ". " or _DEVICE.match(name.lower()):
        return False
    return not any(
        letter < " " or letter in '\x7f<>:"\\|?*' or 0xD800 <= ord(letter) <= 0xDFFF
        for letter in name
    )
