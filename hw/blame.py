"""Finds the line of an error that a child can mend."""

from __future__ import annotations

import hashlib
import re
import traceback
from binascii import hexlify

# Firmware translates the words around these: Datei "code.py", Zeile 4.
_PLACE = re.compile(r'^  [^"]*"/?([^"]+)"\D+(\d+)')
_MISTAKE = re.compile(r'^ValueError: File "([^"]+)", line (\d+): (.*)')  # See lib/entries.py.
_INSTALLED = "battaglia-files.txt"


def blame(error: Exception) -> tuple[str, str, str]:
    """The file, the number of the line, and what is wrong."""
    places = []
    why: list[str] = []
    for line in "".join(traceback.format_exception(error, chain=False)).strip().split("\n"):
        if found := _MISTAKE.match(line):
            return found.group(1), found.group(2), found.group(3)
        if found := _PLACE.match(line):
            if not found.group(1).startswith("lib/adafruit"):
                places.append((found.group(1), found.group(2)))
            why = []
        else:
            why.append(line)
    # A misspelling is always where it was noticed, and code.py leads to every error.
    if not isinstance(error, (NameError, SyntaxError)):
        own = [place for place in places[1:] if _is_edited(place[0])]
        places = own or [place for place in places if _is_a_game(place[0])] or places
    path, number = places[-1] if places else ("code.py", "?")  # With no memory, none is kept.
    return path, number, " ".join(why)


def _is_a_game(path: str) -> bool:
    return path.startswith("game/") and path.count("/") > 1


def _is_edited(path: str) -> bool:
    """Whether the installer's list knows this file with other contents, or not at all."""
    digest = hashlib.new("sha256")
    try:
        with open(path, "rb") as file:
            while piece := file.read(256):
                digest.update(piece)
        entry = hexlify(digest.digest())[:16] + b" " + path.encode()
        with open(_INSTALLED, "rb") as file:
            return not any(line.strip() == entry for line in file)
    except OSError:  # It is precompiled, or the game was copied by hand.
        return False
