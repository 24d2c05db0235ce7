"""The names that firmware has, from CircuitPython's own stubs."""

import functools
import keyword
import re
from importlib import metadata

from sim.firmware import board_python

# The stubs leave out Python's own parts: files, generators, matches, errors and keywords.
_UNSTUBBED = """
    read readinto readline write close seek tell flush send throw group start end errno args value
    key reverse default sep file chain machine sysname release name popleft self
"""
# What an nRF52840's firmware is built with. On another chip, a name from one of them that is
# missing only costs what any new name does.
_ON_AN_NRF = """
    _bleio _pixelmap adafruit_bus_device adafruit_pixelbuf aesio alarm analogio atexit audiobusio
    audiocore audiomixer audiopwmio bitbangio bitmapfilter bitmaptools busdisplay busio countio
    digitalio displayio epaperdisplay fontio fourwire framebufferio gifio i2cdisplaybus jpegio
    keypad keypad_demux memorymap microcontroller msgpack onewireio paralleldisplaybus pulseio pwmio
    rotaryio rtc sharpdisplay storage supervisor synthio terminalio touchio ulab usb_cdc usb_hid
    usb_midi vectorio watchdog
"""
_DOCSTRING = re.compile(r'""".*?"""', re.S)
_DECLARED = re.compile(r"(?:def|class) (\w+)|\b([A-Za-z_]\w*): ")


@functools.cache
def _stubs() -> dict[str, set[str]]:
    """The names in each module. They are not parsed, since some need a later Python."""
    found: dict[str, set[str]] = {}
    for file in metadata.files("circuitpython-stubs") or ():
        module = file.parts[0]
        if module.endswith("-stubs") and file.suffix == ".pyi":
            code = _DOCSTRING.sub("", file.read_text(encoding="utf-8"))
            names = found.setdefault(module.removesuffix("-stubs"), set())
            names.update(map("".join, _DECLARED.findall(code)))
    return found


def _of_python() -> set[str]:
    names = board_python.BUILT_INS | board_python.METHODS | set(_UNSTUBBED.split())
    return names.union(keyword.kwlist, *board_python.STANDARD_MODULES.values())


def all_names() -> set[str]:
    return _of_python().union(*_stubs().values())


def names_in_rom() -> list[str]:
    """These take no heap. The shortest come first."""
    names = set().union(*(_stubs()[module] for module in _ON_AN_NRF.split()))
    return sorted(names - _of_python(), key=lambda name: (len(name), name))
