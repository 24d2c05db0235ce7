"""A screen whose words are adafruit_display_text labels, as in most CircuitPython programs.

The self-test uses it. A game does not: the library and a page of labels take a lot of heap.
"""

from __future__ import annotations

import bitmaptools
import displayio
from adafruit_display_text.label import Label
from fontio import Glyph

from hw.screen import Screen

if False:  # Only for annotations.
    from hw.font import Font
    from hw.panel import Panel


class _LabelFont:
    """Our font, in the shape that a Label expects."""

    descent = 0

    def __init__(self, font: Font) -> None:
        self._font = font
        self.ascent = font[0].height
        self._glyphs: dict[int, Glyph] = {}

    def get_bounding_box(self) -> tuple[int, int]:
        return self.ascent, self.ascent

    def get_glyph(self, codepoint: int) -> Glyph:
        if codepoint not in self._glyphs:
            sheet, characters, edges = self._font
            index = max(characters.find(chr(codepoint)), 0)
            step = edges[index + 1] - edges[index]  # With its gap.
            width = 0 if codepoint == 32 else step  # A space then takes no tile.
            shape = displayio.Bitmap(step, sheet.height, 2)
            bitmaptools.blit(shape, sheet, 0, 0, x1=edges[index], x2=edges[index + 1])
            self._glyphs[codepoint] = Glyph(shape, 0, width, sheet.height, 0, 0, step, 0)
        return self._glyphs[codepoint]


class LabelScreen(Screen):
    """Lies on top of the game's screen until it is closed."""

    def __init__(self, panel: Panel, fonts: tuple[Font, Font]) -> None:
        super().__init__(panel, fonts)
        self._label_fonts = [_LabelFont(font) for font in fonts]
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
        onto: displayio.Bitmap = None,
    ) -> int:
        if onto:
            return super().text(text, x, y, width, large, centred, onto)
        font = self._label_fonts[large]
        self.fill(x, y, width, font.ascent, 0)
        middle = y + font.ascent // 2  # A label is placed by its middle.
        for old in [each for each in self._labels if each.y == middle and 0 <= each.x - x < width]:
            self._labels.remove(old)
        size = self.width_of(text, large)
        x += max(width - size, 0) // 2 if centred else 0
        if text:
            self._labels.append(Label(font, text=text, x=x, y=middle))
        return x + size

    def close(self) -> None:
        for _ in range(2):  # The labels, and the canvas under them.
            self._panel.group.pop()
