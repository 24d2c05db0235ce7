"""Reads the screens that are written in the firmware's own font."""

import functools

from sim.firmware.graphics import EnglishFont


@functools.cache
def _letters():
    font, letters = EnglishFont(), {}
    for code in range(32, 127):
        shape = font.get_glyph(code).bitmap
        lit = frozenset((x, y) for x in range(6) for y in range(12) if shape[x, y])
        letters[lit] = chr(code)
    return letters


def sign(pages):
    """The five rows of an error screen. The first is dark on light."""

    def lit(x, y):
        return y < 64 and bool(pages[(y >> 3) * 128 + x] >> (y & 7) & 1)

    def read(top, dark):
        cells = (
            frozenset((x, y) for x in range(6) for y in range(12) if lit(left + x, top + y) != dark)
            for left in range(1, 127, 6)
        )
        return "".join(_letters().get(cell, "□") for cell in cells).rstrip()

    return [read(0, True)] + [read(top, False) for top in range(15, 63, 12)]
