"""A screen whose small words are adafruit_display_text labels, as in most CircuitPython programs.

The self-test uses it. A game does not: the library and a page of labels take a lot of heap.
"""

from __future__ import annotations

import bitmaptools
import displayio
from adafruit_display_text.label import Label
from fontio import Glyph

from hw.display.screen import Screen, place_of

if False:  # Only for annotations.
    from hw.display.font import Font
    from hw.display.panel import Panel

_TILE_WIDTH = 8  # No letter is wider.


class _LabelFont:
    """Our font, in the shape that a Label expects: tiles of one size, on one sheet."""

    descent = 0

    def __init__(self, fonts: tuple[Font, Font]) -> None:
        self._fonts = fonts
        sheet, characters, self._edges = fonts[0]
        self.ascent = sheet.height
        self._tiles = displayio.Bitmap(_TILE_WIDTH * len(characters), sheet.height, 2)
        for index in range(len(characters)):
            left, right = self._edges[index], self._edges[index + 1]
            bitmaptools.blit(self._tiles, sheet, _TILE_WIDTH * index, 0, x1=left, x2=right - 1)

    def get_bounding_box(self) -> tuple[int, int]:
        return _TILE_WIDTH, self.ascent

    def get_glyph(self, codepoint: int) -> Glyph:
        index = place_of(chr(codepoint), self._fonts, large=False)
        width = 0 if codepoint == ord(" ") else _TILE_WIDTH  # A space then takes no heap.
        step = self._edges[index + 1] - self._edges[index]
        return Glyph(self._tiles, index, width, self.ascent, 0, 0, step, 0)


class LabelScreen(Screen):
    """Lies on top of the game's screen until it is closed."""

    def __init__(self, panel: Panel, fonts: tuple[Font, Font]) -> None:
        super().__init__(panel, fonts)
        self._font = _LabelFont(fonts)
        self._labels = displayio.Group()
        panel.group.append(self._labels)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        width: int,
        large: bool = False,
        centred: bool = False,
        onto: displayio.Bitmap | None = None,
    ) -> int:
        if onto or large:
            return super().text(text, x, y, width, large=large, centred=centred, onto=onto)
        font = self._font
        self.fill(x, y, width, font.ascent, 0)
        middle = y + font.ascent // 2  # A label is placed by its middle.
        for old in [each for each in self._labels if each.y == middle and 0 <= each.x - x < width]:
            self._labels.remove(old)
        size = self.width_of(text)
        x += max(width - size, 0) // 2 if centred else 0
        if text:
            self._labels.append(Label(font, text=text, x=x, y=middle))
        return x + size

    def close(self) -> None:
        for _ in range(2):  # The labels, and the canvas under them.
            self._panel.group.pop()
