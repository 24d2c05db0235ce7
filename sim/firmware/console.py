"""What firmware draws between two runs, on a display that was left open."""

import functools

from sim.firmware.graphics import EnglishFont
from sim.parts.oled import HEIGHT, WIDTH, Oled

_LINES = ("Code done running.", "soft reboot", "code.py output:")


def show_console(oled: Oled) -> None:
    for page, columns in enumerate(_pages()):
        if oled.chip == "SH1106":
            place = (0xB0 | page, 0x02, 0x10)  # It shows from its third column.
            oled.shift(bytes(place), are_pixels=False)
        else:
            oled.shift(bytes((0x21, 0, WIDTH - 1, 0x22, page, page)), are_pixels=False)
        oled.shift(columns, are_pixels=True)


@functools.cache
def _pages() -> list[bytes]:
    font = EnglishFont()
    width, height = font.get_bounding_box()
    pages = [bytearray(WIDTH) for _ in range(HEIGHT // 8)]
    for row, line in enumerate(_LINES):
        for column, letter in enumerate(line):
            shape = font.get_glyph(ord(letter)).bitmap
            for y in range(height):
                page, bit = divmod(row * height + y, 8)
                for x in range(width):
                    pages[page][column * width + x] |= bool(shape[x, y]) << bit
    return [bytes(page) for page in pages]
