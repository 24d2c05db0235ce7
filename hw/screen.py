"""A 128 x 64 canvas to draw on. Only what was drawn on is sent to the panel."""

from __future__ import annotations

import bitmaptools
import displayio
from adafruit_display_text.label import Label

from hw.font import load_fonts
from hw.panel import Panel

# Sending a second patch costs about as much as sending this many more pixels in the first.
_PATCH_PIXELS = 200


class Screen:
    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._canvas = displayio.Bitmap(128, 64, 2)
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        panel.group.append(displayio.TileGrid(self._canvas, pixel_shader=palette))
        self._labels = [Label(font, base_alignment=True) for font in load_fonts()]
        self._left = self._top = self._right = self._bottom = 0

    def picture(self, width: int, height: int, pixels: bytes = b"") -> displayio.Bitmap:
        """A picture to stamp or to draw onto: blank, or from its rows of # and . end to end."""
        picture = displayio.Bitmap(width, height, 2)
        if pixels:
            bitmaptools.arrayblit(picture, pixels)
        return picture

    def fill(
        self, x: int, y: int, width: int, height: int, ink: int, onto: displayio.Bitmap = None
    ) -> None:
        onto = onto or self._touch(x, y, width, height)
        bitmaptools.fill_region(onto, x, y, x + width, y + height, ink)

    def stamp(
        self, picture: displayio.Bitmap, x: int, y: int, onto: displayio.Bitmap = None
    ) -> None:
        onto = onto or self._touch(x, y, picture.width, picture.height)
        bitmaptools.blit(onto, picture, x, y)

    def restore(self, backdrop: displayio.Bitmap, x: int, y: int, width: int, height: int) -> None:
        """Repaint a part of a picture that was stamped in the top left corner."""
        canvas = self._touch(x, y, width, height)
        bitmaptools.blit(canvas, backdrop, x, y, x1=x, y1=y, x2=x + width, y2=y + height)

    def text(
        self, text: str, x: int, y: int, width: int, large: bool = False, centred: bool = False
    ) -> int:
        """Clear a space one line tall, write as much as fits, and return where the text ends."""
        label = self._labels[large]
        font = label.font
        self.fill(x, y, width, font.height, 0)
        label.text = text
        right = x + width
        letters = label[0]
        if not len(letters):
            return x
        last = letters[len(letters) - 1]
        length = last.x + font.widths[last[0]]
        if centred and length < width:
            x += (width - length) // 2
        # The label sets the type. Kept on show, it would cost 100 bytes of heap for each letter.
        for letter in letters:
            left, top, size = font.place_of(letter[0])
            if x + letter.x + size <= right:
                bitmaptools.blit(
                    self._canvas, font.sheet, x + letter.x, y,
                    x1=left, y1=top, x2=left + size, y2=top + font.height,
                )  # fmt: skip
        if len(text) > 3:
            label.text = ""
        return x + length

    def show(self) -> None:
        if self._right:
            self._right = 0
            self._panel.refresh()

    def _touch(self, x: int, y: int, width: int, height: int) -> displayio.Bitmap:
        """displayio sends one box around all changes, so send now if this one is far away."""
        right, bottom = x + width, y + height
        if self._right:
            left, top = min(x, self._left), min(y, self._top)
            far, low = max(right, self._right), max(bottom, self._bottom)
            apart = width * height + (self._right - self._left) * (self._bottom - self._top)
            if (far - left) * (low - top) > apart + _PATCH_PIXELS:
                self.show()
            else:
                x, y, right, bottom = left, top, far, low
        self._left, self._top, self._right, self._bottom = x, y, right, bottom
        return self._canvas
