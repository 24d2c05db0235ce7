"""A shortcut through the one loop of Blinka's that a simulated match spends most of its time in.

It takes the plainest case only: one opaque black-and-white bitmap, unscaled and unturned, that
covers the whole area. A test holds its bytes equal to Blinka's own.
"""

from collections.abc import Callable
from typing import Any

_DIGITS_TO_BITS = bytes.maketrans(b"01", b"\0\1")


def with_shortcut(pixel_by_pixel: Callable[..., bool]) -> Callable[..., bool]:
    def fill(*values: Any) -> bool:
        buffer, mask, colours, opaque, geometry, grid, bitmap, pack = values
        left, right, top, bottom = geometry[5:]
        width = right - left
        plain = (
            pack == (1, 8, False, False, width)
            and geometry[:5] == (0, 1, width, 0, 0)
            and (colours, bytes(opaque)) == ([0, 1], b"\1\1")
            and (grid._tiles_in_bitmap, len(grid._tiles), grid._absolute_transform.scale)
            == (1, 1, 1)
            and width * (bottom - top) // 32 + 1 == len(mask)
            and (bottom - top) % 8 == 0
            and not any(mask)
        )
        if not plain:
            return pixel_by_pixel(*values)
        words, stride = bitmap._data, bitmap._stride
        for page, first in enumerate(range(top, bottom, 8)):
            columns = 0
            for bit in range(8):
                row = 0
                for word in words[(first + bit) * stride : (first + bit + 1) * stride]:
                    row = row << 32 | word
                digits = f"{row:0{32 * stride}b}"[left:right].encode()
                columns |= int.from_bytes(digits.translate(_DIGITS_TO_BITS)) << bit
            buffer[page * width : (page + 1) * width] = columns.to_bytes(width)
        whole, rest = divmod(width * (bottom - top), 32)
        for at in range(whole):
            mask[at] = 0xFFFFFFFF
        mask[whole] = (1 << rest) - 1
        return True

    return fill
