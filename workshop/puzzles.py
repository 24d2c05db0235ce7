"""The numbered puzzles on a PC, made by the board's own code."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

from game.naval.puzzle import maker
from game.naval.puzzle.grid import BLANK, COLUMNS, LAST, LENGTHS, SHIP, WATER, Grid
from sim.payload import game_files
from sim.refusal import Refusal

LEVELS = ("easy", "medium", "hard")
_TABLE = str(game_files()[maker.TABLE])
_MARKS = {BLANK: "?", SHIP: "#", WATER: "."}

Result = TypeVar("Result")


@dataclass(frozen=True)
class Puzzle:
    number: int
    fleet: list[int]
    rows: list[int]
    columns: list[int]
    given: list[str]
    solution: list[str]


def finished(work: Generator[None, object, Result]) -> Result:
    """The board's work, with no pauses between its slices."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value


def typed(grid: Grid) -> list[str]:
    cells = range(grid.size)
    return ["".join(_MARKS[grid.at(row, column)] for column in cells) for row in cells]


def grids(level: int, number: int) -> tuple[Grid, Grid]:
    return finished(maker.make(level, number, _TABLE))


def numbered(level: int, number: int) -> Puzzle:
    puzzle, solution = grids(level, number)
    rows, columns = (list(puzzle.counts[first:][: puzzle.size]) for first in (0, COLUMNS))
    return Puzzle(number, list(LENGTHS[level]), rows, columns, typed(puzzle), typed(solution))


def numbers(first: int, count: int) -> range:
    if first + count - 1 > LAST:
        raise Refusal(f"{count} puzzles from number {first} would go past the last, number {LAST}")
    return range(first, first + count)
