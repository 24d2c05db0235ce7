"""Our own font, in the form that adafruit_display_text expects.

The built-in one has no accents, and only five lines of it fit on the screen.
"""

from __future__ import annotations

import bitmaptools
import displayio
import fontio

_CELL = 9
_PER_STRIP = 14


class Font:
    def __init__(self, strips: list[tuple[str, list[bytes]]], stretch: int) -> None:
        self.height = self.ascent = 8 * stretch
        self.descent = 0
        self.sheet = displayio.Bitmap(_CELL * _PER_STRIP, self.height * len(strips), 2)
        self.characters = "".join([characters for characters, _ in strips])
        self.widths = bytes([len(glyph) for _, rows in strips for glyph in rows[0].split()])
        y = 0
        for _, rows in strips:
            for row in rows:
                # A one-bit bitmap keeps a byte's lowest bit: 1 for "#", 0 for "." and space.
                bitmaptools.arrayblit(self.sheet, row * stretch, 0, y, len(row), y + stretch)
                y += stretch

    def place_of(self, index: int) -> tuple[int, int, int]:
        """A glyph's left, top and width on the sheet."""
        return index % _PER_STRIP * _CELL, index // _PER_STRIP * self.height, self.widths[index]

    def get_bounding_box(self) -> tuple[int, int]:
        return _CELL, self.height

    def get_glyph(self, codepoint: int) -> fontio.Glyph:
        if codepoint == 32:
            return fontio.Glyph(self.sheet, 0, 0, 0, 0, 0, 2 + self.height // 8, 0)
        index = max(self.characters.find(chr(codepoint)), 0)
        return fontio.Glyph(self.sheet, index, _CELL, self.height, 0, 0, self.widths[index] + 1, 0)


def load_fonts() -> tuple[Font, Font]:
    """The small font and the large one."""
    strips: dict[bytes, list[tuple[str, list[bytes]]]] = {b"small": [], b"large": []}
    rows: list[bytes] = []
    with open("hw/font.txt", "rb") as file:
        for line in file.read().split(b"\n"):
            line = line.rstrip()
            if line[:5] in strips:
                rows = []
                strips[line[:5]].append((line[6:].decode(), rows))
            elif line[:1] in (b"#", b"."):
                rows.append(line)
    return Font(strips[b"small"], 1), Font(strips[b"large"], 2)
