"""Stands in for bitmaptools, for two-colour bitmaps as bitmap.py lays them out.

Blinka's own forgives coordinates that firmware refuses, and its arrayblit misplaces a patch.
"""

from collections.abc import Sequence
from typing import Any

_LOWEST_BIT = bytes(byte & 1 for byte in range(256))


def fill_region(bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    if value not in (0, 1):
        raise ValueError("out of range of target")
    x2, y2 = _checked(bitmap, x1, y1, x2, y2)
    _paint(bitmap, x1, y1, [bytes([value]) * (x2 - x1)] * (y2 - y1))


def arrayblit(
    bitmap: Any, data: bytes, x1: int = 0, y1: int = 0, x2: int | None = None, y2: int | None = None
) -> None:
    x2, y2 = _checked(bitmap, x1, y1, x2, y2)
    width = x2 - x1
    if len(data) < width * (y2 - y1):
        raise IndexError("index out of range")
    pixels = bytes(data).translate(_LOWEST_BIT)
    _paint(bitmap, x1, y1, [pixels[row * width : (row + 1) * width] for row in range(y2 - y1)])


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
    rows = _rows(source, x1, y1, width, height)
    if skip_source_index is not None:
        for row, old in zip(rows, _rows(bitmap, x, y, width, height), strict=True):
            row[:] = (old[at] if new == skip_source_index else new for at, new in enumerate(row))
    _paint(bitmap, x, y, rows)


def _checked(bitmap: Any, x1: int, y1: int, x2: int | None, y2: int | None) -> tuple[int, int]:
    if bitmap._bitmask != 1:
        raise NotImplementedError("the simulator's bitmaptools knows two colours only")
    width, height = bitmap._bmp_width, bitmap._bmp_height
    x2, y2 = width if x2 is None else x2, height if y2 is None else y2
    if not 0 <= x1 <= x2 <= width:
        raise ValueError(f"x must be 0-{width}")
    if not 0 <= y1 <= y2 <= height:
        raise ValueError(f"y must be 0-{height}")
    return x2, y2


def _rows(bitmap: Any, x: int, y: int, width: int, height: int) -> list[bytearray]:
    pixels, step = bitmap._pixels, bitmap._row_bytes
    return [pixels[row * step + x : row * step + x + width] for row in range(y, y + height)]


def _paint(bitmap: Any, x: int, y: int, rows: Sequence[bytes | bytearray]) -> None:
    if not (rows and rows[0]):
        return
    pixels, step, width = bitmap._pixels, bitmap._row_bytes, len(rows[0])
    at = y * step + x
    for row in rows:
        pixels[at : at + width] = row
        at += step
    # Blinka is slow to widen its box of changes, and most drawing falls inside it already.
    right, bottom, box = x + width, y + len(rows), bitmap._dirty_area
    if not (box.x1 <= x and right <= box.x2 and box.y1 <= y and bottom <= box.y2):
        bitmap.dirty(x, y, right, bottom)
