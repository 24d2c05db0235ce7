"""Blinka's displayio, set up to serve many handhelds on a virtual clock."""

import os
import time
from types import SimpleNamespace
from typing import Any

os.environ.setdefault("BLINKA_OS_AGNOSTIC", "1")  # Or it goes looking for the PC's own pins.

import displayio  # noqa: E402, I001 - the others need it imported first
import busdisplay  # noqa: E402
import fontio  # noqa: E402
import i2cdisplaybus  # noqa: E402

from sim.firmware.quick_fill import with_shortcut  # noqa: E402

__all__ = ["busdisplay", "displayio", "fontio", "i2cdisplaybus"]

# Blinka keeps one list of displays, refreshed by a thread in real time. Each handheld has its own.
displayio._stop_background()
displayio.allocate_display = displayio.allocate_display_bus = lambda _: None
busdisplay.time = SimpleNamespace(sleep=lambda _: None, monotonic=time.monotonic)
pixel_by_pixel = displayio._tilegrid._fill_pixels_packed
displayio._tilegrid._fill_pixels_packed = with_shortcut(pixel_by_pixel)


def _strict(forgiving: Any) -> Any:
    def access(bitmap: Any, index: Any, *value: int) -> Any:
        x, y = index if isinstance(index, tuple) else (index % bitmap.width, index // bitmap.width)
        if not (0 <= x < bitmap.width and 0 <= y < bitmap.height):
            raise IndexError(f"x must be 0-{bitmap.width - 1} and y 0-{bitmap.height - 1}")
        if value and not 0 <= value[0] <= bitmap._bitmask:
            raise ValueError(f"value must be 0-{bitmap._bitmask}")
        return forgiving(bitmap, index, *value)

    return access


# A subclass would do, but would send Blinka's drawing down a path ten times slower.
displayio.Bitmap.__getitem__ = _strict(displayio.Bitmap.__getitem__)
displayio.Bitmap.__setitem__ = _strict(displayio.Bitmap.__setitem__)
