"""Reads our own font from font.txt. Unloaded once that is done.

The built-in one has no accents, and only five lines of it fit on the screen.
"""

from __future__ import annotations

from array import array

import bitmaptools
import displayio

from lib.entries import mistake

if False:  # Only for annotations.
    # The glyphs side by side, each with its gap; their characters; and where each one begins.
    Font = tuple[displayio.Bitmap, str, array[int]]

_PATH = "hw/font.txt"
_CELL = 9
_SIZE_LETTERS = 5  # A heading is "small" or "large", a space, and its characters.


def read_fonts() -> tuple[Font, Font]:
    """The small font and the large one."""
    strips: dict[bytes, list[tuple[str, list[bytes]]]] = {b"small": [], b"large": []}
    rows: list[bytes] = []
    characters, heading = "", 1
    try:
        with open(_PATH, "rb") as file:
            lines = file.read().split(b"\n")
        for number, line in enumerate(lines, 1):
            line = line.rstrip()
            size = line[:_SIZE_LETTERS]
            if size in strips:
                _check(characters, rows)
                heading, rows = number, []
                characters = line[_SIZE_LETTERS + 1 :].decode()
                strips[size].append((characters, rows))
            elif line[:1] in (b"#", b"."):
                rows.append(line)
        _check(characters, rows)
        return _pack(strips[b"small"], stretch=1), _pack(strips[b"large"], stretch=2)
    except UnicodeError:
        raise mistake(_PATH, heading, "save it as UTF-8")
    except (OSError, ValueError, IndexError) as error:
        raise mistake(_PATH, heading, str(error))


def _check(characters: str, rows: list[bytes]) -> None:
    if not characters and not rows:
        return
    if len(rows) != 8 or len(rows[0].split()) != len(characters):
        raise ValueError("8 rows, with a shape for each letter")
    if max([len(row) for row in rows]) > _CELL * len(characters):
        raise ValueError("a row is too long")


def _pack(strips: list[tuple[str, list[bytes]]], stretch: int) -> Font:
    if not strips:
        raise ValueError("no letters")
    edges = array("H", [0])
    for _, rows in strips:
        for glyph in rows[0].split():
            edges.append(edges[-1] + len(glyph) + 1)
    edges.append(edges[-1] + 2 + stretch)  # The space comes last.
    sheet = displayio.Bitmap(edges[-1], 8 * stretch, 2)
    index = 0
    for characters, rows in strips:
        strip = displayio.Bitmap(_CELL * len(characters), sheet.height, 2)
        for y, row in enumerate(rows):
            # A one-bit bitmap keeps a byte's lowest bit: 1 for "#", 0 for "." and space.
            bitmaptools.arrayblit(strip, row * stretch, 0, y * stretch, len(row), (y + 1) * stretch)
        for left in range(0, strip.width, _CELL):
            right = left + edges[index + 1] - edges[index] - 1
            bitmaptools.blit(sheet, strip, edges[index], 0, x1=left, x2=right)
            index += 1
    return sheet, "".join([characters for characters, _ in strips]) + " ", edges
