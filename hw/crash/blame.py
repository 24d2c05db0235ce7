"""Finds the line of an error that a child can mend. docs/inside/architecture.md gives the rules."""

from __future__ import annotations

import errno
import hashlib
import os
import re
import traceback
from binascii import hexlify

from lib.entries import entries
from lib.lines import lines_of

if False:  # Only for annotations.
    from lib.slips import Slip

# Firmware translates the words around these: Datei "code.py", Zeile 4.
_PLACE = re.compile(r'^  [^"]*"/?([^"]+)"\D+(\d+)')
_INSTALLED = "battaglia-files.txt"
_NAMES = "game/checks/names.txt"
_HOME = ("game", "game/home")  # What runs while no game does.
_NO_LINE = "?"
_FOLDER = 0x4000  # In what os.stat() gives first.


def blame(error: Exception, folder: str) -> tuple[str, str, str]:
    """The file, the number of the line, and what is wrong. `folder` is the running game's."""
    if slip := slip_of(error):
        return slip.path, str(slip.line), slip.words("en")
    places = []
    words: list[str] = []
    for line in "".join(traceback.format_exception(error, chain=False)).strip().split("\n"):
        if found := _PLACE.match(line):
            if not found.group(1).startswith("lib/adafruit"):
                places.append((found.group(1), found.group(2)))
            words = []
        else:
            words += line.split()
    path, number = _likeliest(error, places or [("code.py", _NO_LINE)], folder, words[-1])
    return path, _NO_LINE if path.endswith(".mpy") else number, " ".join(words)


def slip_of(error: Exception) -> Slip | None:
    """Its class may have been forgotten and loaded again, so isinstance() would not know it."""
    return error if type(error).__name__ == "Slip" else None  # type: ignore[return-value]


def diagnosis(error: Exception, folder: str) -> tuple[Exception, str, str, str]:
    """The error, or a Slip if its cause is known; and then what blame() says of that."""
    if isinstance(error, (AttributeError, ImportError)):
        error = _source_beside_linked() or _hidden_module() or error
    error = lost_picture(error) or error
    path, line, why = blame(error, folder)
    if path.endswith(".py") and not (slip_of(error) or isinstance(error, MemoryError)):
        from lib.causes import cause_of

        if slip := cause_of(error, path, 0 if line == _NO_LINE else int(line)):
            return slip, slip.path, str(slip.line), slip.words("en")
    return error, path, line, why


def lost_picture(error: Exception) -> Slip | None:
    """A picture that was renamed or deleted is missed far from its file."""
    if not (isinstance(error, KeyError) and error.args):
        return None
    try:
        for path, _, lines in entries(_NAMES):
            wanted = [title for line in lines for title in line.split()]
            missed = [title for title in wanted if title.rpartition("_")[0] == error.args[0]]
            found = [title for title, _, _ in entries(path)] if missed else []
            if missed and missed[0] not in found:
                from lib.renaming import lost_slips

                return next(lost_slips(path, missed, [t for t in found if t not in wanted]))
    except (OSError, ValueError):  # Then the error is told as it is.
        pass
    return None


def _source_beside_linked() -> Slip | None:
    """A board imports the source first, and that lacks the names that linked code asks it for."""
    folders = ["game", "hw", "lib"] if __file__.endswith(".mpy") else []
    for folder in folders:
        names = os.listdir(folder)
        for name in names:
            path = folder + "/" + name
            if name.endswith(".py") and name[:-2] + "mpy" in names:
                from lib.slips import Slip

                return Slip(path, 1, "install_again")
            if "." not in name and os.stat(path)[0] & _FOLDER:
                folders.append(path)
    return None


def _hidden_module() -> Slip | None:
    """A board imports a child's folder in place of our module of that name, and finds it empty."""
    names = os.listdir("game")
    for name in names:
        if name.lower() + ".py" in names or name.lower() + ".mpy" in names:
            from lib.slips import Slip

            return Slip("game/" + name + "/main.py", 1, "name_taken", name)
    return None


def _likeliest(
    error: Exception, places: list[tuple[str, str]], folder: str, last_word: str
) -> tuple[str, str]:
    if isinstance(error, (NameError, SyntaxError, MemoryError)):
        return places[-1]  # A misspelling is where it was noticed, and memory is nobody's slip.
    if own := [place for place in places[1:] if _is_edited(place[0])]:  # All lead from code.py.
        return own[-1]
    if isinstance(error, OSError) and error.errno == errno.ENOENT:
        return last_word, _NO_LINE
    # A wrong value fails only when it is used, and then its own file is not in the traceback.
    edited = [path for each in ([folder] if folder else _HOME) for path in _edited_in(each)]
    if len(edited) == 1:
        return edited[0], _NO_LINE
    if not folder:
        return places[-1]
    inside = [place for place in places if place[0].startswith(folder + "/")]
    return inside[-1] if inside else (folder + "/main.py", _NO_LINE)


def _edited_in(folder: str) -> list[str]:
    try:
        names = [name for name in os.listdir(folder) if name[0] != "."]
    except OSError:
        return []
    paths = [folder + "/" + name for name in names if name.endswith((".py", ".txt"))]
    return [path for path in paths if _is_edited(path)]


def _is_edited(path: str) -> bool:
    """Whether the installer's list knows this file with other contents, or not at all."""
    if path.endswith(".mpy"):  # Nobody edits these, and the list leaves them out.
        return False
    digest = hashlib.new("sha256")
    try:
        with open(path, "rb") as file:
            while piece := file.read(256):
                digest.update(piece)
        entry = hexlify(digest.digest()).decode()[:16] + " " + path
        return entry not in [line.strip() for line in lines_of(_INSTALLED) if path in line]
    except OSError:  # The game was copied by hand.
        return False
