"""Adafruit's BLE library, which release 1's radio used, and which today's must still talk to."""

import importlib.util
from pathlib import Path


def ble_library():
    """A drive's extra files."""
    folder = Path(importlib.util.find_spec("adafruit_ble").origin).parent
    return {
        f"lib/adafruit_ble/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in folder.rglob("*.py")
    }
