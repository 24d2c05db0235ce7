"""Finds every solution of a puzzle by trying all rows. It shares nothing with the game's solver."""

import functools
import itertools
import re
from collections.abc import Iterator, Sequence


def solutions(
    fleet: Sequence[int], rows: Sequence[int], columns: Sequence[int], given: Sequence[str]
) -> list[list[str]]:
    """Grids are rows of # for a ship and . for water; in `given`, ? may be either."""
    choices = [
        [row for row in _rows(len(columns), count) if _agrees(row, clues)]
        for count, clues in zip(rows, given, strict=True)
    ]
    return [grid for grid in _grids(choices, [], columns) if _lengths(grid) == sorted(fleet)]


@functools.cache
def _rows(size: int, count: int) -> list[str]:
    return ["".join(row) for row in itertools.product(".#", repeat=size) if row.count("#") == count]


def _agrees(row: str, clues: str) -> bool:
    return all(clue in ("?", mark) for mark, clue in zip(row, clues, strict=True))


@functools.cache
def _corners_meet(upper: str, lower: str) -> bool:
    pairs = [*zip(upper, lower[1:], strict=False), *zip(upper[1:], lower, strict=False)]
    return ("#", "#") in pairs


def _grids(choices: list[list[str]], above: list[str], left: Sequence[int]) -> Iterator[list[str]]:
    """`left` is what each column still lacks."""
    if min(left) < 0 or max(left) > len(choices):
        return
    if not choices:
        yield above
        return
    for row in choices[0]:
        if not (above and _corners_meet(above[-1], row)):
            rest = [count - (mark == "#") for count, mark in zip(left, row, strict=True)]
            yield from _grids(choices[1:], [*above, row], rest)


def _lengths(grid: list[str]) -> list[int]:
    """Where no corners meet, every ship is straight and apart from the others."""
    lines = grid + ["".join(column) for column in zip(*grid, strict=True)]
    long = [len(ship) for ship in re.findall("##+", " ".join(lines))]
    return [1] * ("".join(grid).count("#") - sum(long)) + sorted(long)
