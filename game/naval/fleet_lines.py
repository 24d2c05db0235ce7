"""Finds lines in fleets.py, whose rows forget their place once Python has read them."""

from __future__ import annotations

from lib.lines import lines_of
from lib.slips import Slip

if False:  # Only for annotations.
    from collections.abc import Iterator, Sequence

_PATH = "game/naval/fleets.py"


def layout_slips() -> Iterator[Slip]:
    """A row outside the brackets, or one that runs into the next for want of a sign."""
    lines = list(_code_lines())
    if sum([_opened(line) for _, line in lines]):  # Python would name the first line or the last.
        for number, line in lines:
            if _opened(line) and line.lstrip("(")[:1] in ("'", '"'):
                yield Slip(_PATH, number, "fleet_brackets")
                return
    depth = open_ended = 0
    for number, line in lines:
        if line[0] == "(" and depth == 0:
            yield Slip(_PATH, number, "fleet_outside")
        elif line[0] == "(" and open_ended:
            yield Slip(_PATH, open_ended, "fleet_comma")
        depth += _opened(line)
        open_ended = number if depth == 1 and line[0] + line[-1] == "()" else 0


def slip_of_fleet(fleets: Sequence[object], number: int, why: str) -> Slip:
    """The row is known by the first thing in it, which an earlier row may have too."""
    words = [str(row[0] if isinstance(row, (tuple, list)) and row else row) for row in fleets]
    word = words[number]
    lines = [at for at, line in _code_lines() if '"' + word + '"' in line.replace("'", '"')]
    lines = lines or [at for at, line in _code_lines() if word in line] or [1]
    return Slip(_PATH, lines[min(words[:number].count(word), len(lines) - 1)], why)


def _opened(line: str) -> int:
    return line.count("(") + line.count("[") - line.count(")") - line.count("]")


def _code_lines() -> Iterator[tuple[int, str]]:
    for number, line in enumerate(lines_of(_PATH), 1):
        if code := line.partition("#")[0].strip():
            yield number, code
