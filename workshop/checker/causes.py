"""Mistakes that Python words badly, and that a board has no room to explain: see lib/causes.py.

The web page runs this too, on MicroPython, also when the game's own modules are broken.
"""

import re
import traceback

from lib.slips import Slip

_TEST = re.compile(r"\s*(if|elif|while|return|assert|and|or)(\W.*)")


def equals_slip(path: str, line: int, source: str) -> "Slip | None":
    """For a line that Python refuses, if it has an = in place of ==."""
    lines = source.split("\n")[line - 1 : line]
    test = _TEST.match(lines[0]) if lines else None
    if not test:
        return None
    code = re.sub("\"[^\"]*\"|'[^']*'|#.*", " ", test.group(2))
    code = re.sub(r"\w\([^()]*\)|\[[^\]]*\]", " ", code)  # A call may name its values.
    has_one = re.search("[^=<>!]=[^=<>]", code.partition(":")[0])
    return Slip(path, line, "one_equals") if has_one else None


def recursion_slip(error: BaseException, path: str) -> "Slip | None":
    """At the line that repeats. The stack may have run out in any call made on the way."""
    if not (isinstance(error, RuntimeError) and re.search("recursion|pystack", str(error))):
        return None
    lines = [line for at, line in places_of(error) if at == path]
    repeated = [line for line in lines if lines.count(line) > 1]
    return Slip(path, (repeated or lines or [1])[-1], "calls_itself")


def places_of(error: BaseException) -> list[tuple[str, int]]:
    """The files and lines of its traceback, outermost first."""
    lines = "".join(traceback.format_exception(error)).split("\n")[2:]  # See port/firmware.py.
    found = [re.match(r'  File "/?(.*)", line (\d+)', line) for line in lines]
    return [(each.group(1), int(each.group(2))) for each in found if each]
