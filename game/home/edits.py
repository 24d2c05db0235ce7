"""Finds the files that somebody has edited. It runs at every power-on, so it does no more."""

from __future__ import annotations

from binascii import crc32
from os import listdir

from game.kit import BUILT_IN
from lib.entries import lines_of

if False:  # Only for annotations.
    from collections.abc import Iterator

STOCK = "game/stock.txt"  # The checksum and the path of each file that children edit.


def edited_files() -> list[str]:
    """Also those that are gone, and the pictures and texts of somebody's own games."""
    paths = []
    for line in lines_of(STOCK):
        checksum, _, path = line.strip().partition(" ")
        if path and checksum != ";" and checksum_of(path) != checksum:
            paths.append(path)
    for path in own_files(".txt"):
        if path.endswith(("texts_it.txt", "texts_en.txt", "sprites.txt", "pictures.txt")):
            paths.append(path)
    return paths


def checksum_of(path: str) -> str:
    checksum = 0
    try:
        with open(path, "rb") as file:
            while piece := file.read(1024):
                checksum = crc32(piece, checksum)
    except OSError:
        return ""
    return f"{checksum:08x}"


def own_files(ending: str) -> Iterator[str]:
    """Those of somebody's own games."""
    for folder in sorted(listdir("game")):
        if "." not in folder and folder not in BUILT_IN:
            try:
                names = sorted(listdir("game/" + folder))
            except OSError:  # It is no folder.
                continue
            for name in names:
                if name.endswith(ending) and name[0] != ".":
                    yield "game/" + folder + "/" + name
