"""A shortcut through the one loop of Blinka's that a simulated match spends most of its time in.

It takes the plainest case only: one opaque black-and-white bitmap, unscaled and unturned, that
covers the whole area. A test holds its bytes equal to Blinka's own.
"""

from array import array
from collections.abc import Callable
from typing import Any


def with_shortcut(pixel_by_pixel: Callable[..., bool]) -> Callable[..., bool]:
    def fill(*values: Any) -> bool:
        buffer, mask, colours, opaque, geometry, grid, bitmap, pack = values
        left, right, top, bottom = geometry[5:]
        width = right - left
        plain = (
            pack == (1, 8, False, False, width)
            and geometry[:5] == (0, 1, width, 0, 0)
            and (bitmap._bitmask, colours[:2], opaque[:2]) == (1, [0, 1], b"\1\1")
            and (grid._tiles_in_bitmap, len(grid._tiles), grid._absolute_transform.scale)
            == (1, 1, 1)
            and width * (bottom - top) // 32 + 1 == len(mask)
            and (bottom - top) % 8 == 0
            and not any(mask)
        )
        if not plain:
            return pixel_by_pixel(*values)
        pixels, step = bitmap._pixels, bitmap._row_bytes
        at = top * step + left
        for page in range((bottom - top) // 8):
            columns = 0
            for bit in range(8):  # A pixel is a byte of 0 or 1, so one shift moves the whole row.
                columns |= int.from_bytes(pixels[at : at + width]) << bit
                at += step
            buffer[page * width : (page + 1) * width] = columns.to_bytes(width)
        whole, rest = divmod(width * (bottom - top), 32)
        mask[:] = array("I", [0xFFFFFFFF] * whole + [(1 << rest) - 1])
        return True

    return fill
