"""Stands in for bitmaptools, for one-bit bitmaps.

Blinka's own forgives coordinates that firmware refuses, and its arrayblit misplaces a patch.
"""

from typing import Any

_BIT_OF = bytes(b"01"[byte & 1] for byte in range(256))


def fill_region(bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    if value not in (0, 1):
        raise ValueError("out of range of target")
    x2, y2 = _checked(bitmap, x1, y1, x2, y2)
    ones = (1 << (x2 - x1)) - 1
    _paint(bitmap, x1, y1, x2 - x1, [(ones * value, ones)] * (y2 - y1))


def arrayblit(
    bitmap: Any, data: bytes, x1: int = 0, y1: int = 0, x2: int | None = None, y2: int | None = None
) -> None:
    x2, y2 = _checked(bitmap, x1, y1, x2, y2)
    width = x2 - x1
    if len(data) < width * (y2 - y1):
        raise IndexError("index out of range")
    bits = bytes(data).translate(_BIT_OF)
    rows = [int(b"0" + bits[row * width :][:width], 2) for row in range(y2 - y1)]
    _paint(bitmap, x1, y1, width, [(row, (1 << width) - 1) for row in rows])


def blit(
    bitmap: Any,
    source: Any,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
) -> None:
    _checked(bitmap, x, y, None, None)
    x2, y2 = _checked(source, x1, y1, x2, y2)
    width, height = min(x2 - x1, bitmap.width - x), min(y2 - y1, bitmap.height - y)
    ones = (1 << width) - 1
    words, stride = source._data, source._stride
    first, last = x1 >> 5, (x1 + width + 31) >> 5
    shift = last * 32 - x1 - width
    rows = []
    for start in range(y1 * stride, (y1 + height) * stride, stride):
        bits = 0
        for word in words[start + first : start + last]:
            bits = bits << 32 | word
        bits = bits >> shift & ones
        kept = ones if skip_source_index is None else bits ^ ones * skip_source_index
        rows.append((bits & kept, kept))
    _paint(bitmap, x, y, width, rows)


def _checked(bitmap: Any, x1: int, y1: int, x2: int | None, y2: int | None) -> tuple[int, int]:
    if bitmap._bits_per_value != 1:
        raise NotImplementedError("the simulator's bitmaptools knows two colours only")
    width, height = bitmap._bmp_width, bitmap._bmp_height
    x2, y2 = width if x2 is None else x2, height if y2 is None else y2
    if not 0 <= x1 <= x2 <= width:
        raise ValueError(f"x must be 0-{width}")
    if not 0 <= y1 <= y2 <= height:
        raise ValueError(f"y must be 0-{height}")
    return x2, y2


def _paint(bitmap: Any, x: int, y: int, width: int, rows: list[tuple[int, int]]) -> None:
    """Each row is (bits, which of them count). Blinka packs 32 pixels to a word, left on top."""
    if not (width and rows):
        return
    words, stride = bitmap._data, bitmap._stride
    last = (x + width + 31) >> 5
    shift = last * 32 - x - width
    for column in range(x >> 5, last):
        down = (last - 1 - column) * 32
        at = y * stride + column
        for bits, mask in rows:
            words[at] = (words[at] & ~(mask << shift >> down) | bits << shift >> down) & 0xFFFFFFFF
            at += stride
    bitmap.dirty(x, y, x + width, y + len(rows))
