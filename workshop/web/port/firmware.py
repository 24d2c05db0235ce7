"""Gives MicroPython the CircuitPython modules that the game expects. The page imports it first."""

import builtins
import hashlib
import io
import json
import sys
import time

from workshop.web.port import bitmaps


class _Future:
    annotations = None


class _Hashlib:
    @staticmethod
    def new(name: str) -> object:
        return getattr(hashlib, name)()


class _Traceback:
    @staticmethod
    def format_exception(error: BaseException, chain: bool = True) -> list[str]:
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        # As on a board, all leads from code.py, and the page's own files are nobody's slip.
        lines = [line for line in text.getvalue().split("\n")[1:] if '"workshop/web/' not in line]
        return ["\n".join(["Traceback", '  File "code.py", line 1'] + lines)]


def _time() -> object:
    """MicroPython's own, with the two clocks that CircuitPython adds."""
    names = {name: getattr(time, name) for name in dir(time) if name[0] != "_"}
    ticks_ms = names["ticks_ms"]
    names["monotonic"] = lambda: ticks_ms() / 1000
    names["monotonic_ns"] = lambda: ticks_ms() * 1_000_000
    return type("time", (), names)


_STAND_INS = {
    "__future__": _Future,
    "bitmaptools": bitmaps,
    "displayio": bitmaps,
    "hashlib": _Hashlib,
    "time": _time(),
    "traceback": _Traceback,
}
sys.modules.update(_STAND_INS)  # type: ignore[arg-type]


def _input(prompt: object = "") -> str:
    raise OSError("input() needs a keyboard")  # The runtime's own would wait for ever.


builtins.input = _input


def call(module: str, function: str, arguments: str) -> str:
    """The only way in. Just text crosses, so neither side holds an object of the other's."""
    found = __import__(module, None, None, [function])
    return json.dumps(getattr(found, function)(*json.loads(arguments)))
