"""Blinka's displayio, set up to serve many handhelds on a virtual clock."""

import os
import time
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from sim.firmware.bitmap import with_byte_pixels, with_range_checks
from sim.firmware.quick_fill import with_shortcut

os.environ.setdefault("BLINKA_OS_AGNOSTIC", "1")  # Or it goes looking for the PC's own pins.

# By name, or mypy would take these for firmware's modules, whose insides differ.
displayio: Any = import_module("displayio")  # The others need it imported first.
busdisplay: Any = import_module("busdisplay")
fontio: Any = import_module("fontio")
fourwire: Any = import_module("fourwire")
i2cdisplaybus: Any = import_module("i2cdisplaybus")

__all__ = ["busdisplay", "displayio", "fontio", "fourwire", "i2cdisplaybus"]

# Blinka keeps one list of displays, refreshed by a thread in real time. Each handheld has its own.
displayio._stop_background()
displayio.allocate_display = displayio.allocate_display_bus = lambda _: None
busdisplay.time = SimpleNamespace(sleep=lambda _: None, monotonic=time.monotonic)

# The originals are kept for the tests to compare with.
pixel_by_pixel = displayio._tilegrid._fill_pixels_packed
displayio._tilegrid._fill_pixels_packed = with_shortcut(pixel_by_pixel)
packed_bitmap = displayio.Bitmap.__init__
displayio.Bitmap.__init__ = with_byte_pixels(packed_bitmap)
displayio.Bitmap.__getitem__ = with_range_checks(displayio.Bitmap.__getitem__)
displayio.Bitmap.__setitem__ = with_range_checks(displayio.Bitmap.__setitem__)
