"""A 128 x 64 canvas to draw on. Only what was drawn on is sent to the panel."""

from __future__ import annotations

import bitmaptools
import displayio

if False:  # Only for annotations.
    from hw.display.font import Font
    from hw.display.panel import Panel

# Sending a second patch costs about as much as sending this many more pixels in the first.
_PATCH_PIXELS = 200
_CURLY, _PLAIN = "‘’“”«»–—", '\'\'""""--'


def place_of(character: str, fonts: tuple[Font, Font], large: bool) -> int:
    """In its font, where 0 is □. Negative for a place in the small font, to be enlarged."""
    if character in _CURLY:
        character = _PLAIN[_CURLY.find(character)]
    index = fonts[large][1].find(character)
    if index < 0 and large and ("a" <= character <= "z" or "à" <= character <= "ü"):
        index = fonts[1][1].find(chr(ord(character) - 32))  # Its capital.
    return index if index >= 0 else -max(fonts[0][1].find(character), 0)


class Screen:
    has_changed = False  # Since the loop last cleared this.

    def __init__(self, panel: Panel, fonts: tuple[Font, Font]) -> None:
        self._panel = panel
        self._fonts = fonts
        self._canvas = displayio.Bitmap(128, 64, 2)
        self._palette = displayio.Palette(2)
        self._palette[1] = 0xFFFFFF
        panel.group.append(displayio.TileGrid(self._canvas, pixel_shader=self._palette))
        self._left = self._top = self._right = self._bottom = 0

    def picture(self, width: int, height: int, pixels: bytes = b"") -> displayio.Bitmap:
        """A picture to stamp or to draw onto: blank, or from its rows of # and . end to end."""
        picture = displayio.Bitmap(width, height, 2)
        if pixels:
            bitmaptools.arrayblit(picture, pixels)
        return picture

    def fill(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        ink: int,
        onto: displayio.Bitmap | None = None,
    ) -> None:
        onto = onto or self._touch(x, y, width, height)
        bitmaptools.fill_region(onto, x, y, x + width, y + height, ink)

    def stamp(
        self, picture: displayio.Bitmap, x: int, y: int, onto: displayio.Bitmap | None = None
    ) -> None:
        onto = onto or self._touch(x, y, picture.width, picture.height)
        bitmaptools.blit(onto, picture, x, y)

    def stamp_frame(
        self,
        film: displayio.Bitmap,
        top: int,
        height: int,
        x: int,
        y: int,
        onto: displayio.Bitmap | None = None,
    ) -> None:
        """Stamp one of the pictures that stand above each other in `film`."""
        onto = onto or self._touch(x, y, film.width, height)
        bitmaptools.blit(onto, film, x, y, y1=top, y2=top + height)

    def restore(self, backdrop: displayio.Bitmap, x: int, y: int, width: int, height: int) -> None:
        """Repaint a part of a picture that was stamped in the top left corner."""
        canvas = self._touch(x, y, width, height)
        bitmaptools.blit(canvas, backdrop, x, y, x1=x, y1=y, x2=x + width, y2=y + height)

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
        """Clear a space one line tall, write as much as fits, and return where the text ends."""
        sheet, characters, edges = self._fonts[large]
        self.fill(x, y, width, sheet.height, 0, onto)
        onto = onto or self._canvas
        right = x + width
        if centred:
            x += max(width - self.width_of(text, large), 0) // 2
        for character in text:
            index = characters.find(character)
            if index < 0:
                index = place_of(character, self._fonts, large)
            if index < 0:
                size = self.width_of(character) * 2
                if x + size <= right:
                    self._enlarge(-index, x, y, onto)
            else:
                left = edges[index]
                size = edges[index + 1] - left - 1
                if x + size <= right:
                    bitmaptools.blit(onto, sheet, x, y, x1=left, x2=left + size)
            x += size + 1
        return x - 1

    def width_of(self, text: str, large: bool = False) -> int:
        _, characters, edges = self._fonts[large]
        width = -1  # The last letter needs no gap.
        for character in text:
            index = characters.find(character)
            if index < 0:
                index = place_of(character, self._fonts, large)
            if index < 0:
                width += self.width_of(character) * 2 + 1
            else:
                width += edges[index + 1] - edges[index]
        return width

    def lacks(self, text: str, large: bool = False) -> str:
        """The characters that would show as □."""
        return "".join([c for c in text if not (c in "□\n" or place_of(c, self._fonts, large))])

    def show(self) -> None:
        if self._right:
            self._right = 0
            self.has_changed = True
            self._panel.refresh()

    def cover(self, picture: displayio.Bitmap, y: int) -> None:
        """Show a picture at once, in front of whatever is drawn, until uncover()."""
        self._panel.group.append(displayio.TileGrid(picture, pixel_shader=self._palette, y=y))
        self._panel.refresh()

    def uncover(self) -> None:
        self._panel.group.pop()
        self._panel.refresh()

    def _enlarge(self, index: int, x: int, y: int, onto: displayio.Bitmap) -> None:
        """A small glyph at twice its size, which makes its strokes as thick as the large ones."""
        sheet, _, edges = self._fonts[0]
        for dot in range((edges[index + 1] - edges[index]) * 8):
            if sheet[dot % 8 * sheet.width + edges[index] + dot // 8]:
                self.fill(x + dot // 8 * 2, y + dot % 8 * 2, 2, 2, 1, onto)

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
                x, y = left, top
                right, bottom = far, low
        self._left, self._top = x, y  # Four at once would allocate a tuple.
        self._right, self._bottom = right, bottom
        return self._canvas
