"""Makes a puzzle from its level and number, the same on every board and on a PC.

Most attempts give a dull puzzle, and a board has no time to sift them. So attempts.txt says which
one to make. Children have these puzzles on paper: not one roll of the dice may change.
"""

from __future__ import annotations

from game.naval.puzzle.grid import FOLDER, HOW_MANY, LAST, LENGTHS, SHIP, WATER, Grid, spread
from game.naval.puzzle.reasons import next_step
from lib.dice import Dice
from lib.lines import lines_of

if False:  # Only for annotations.
    from collections.abc import Generator
    from typing import TypeVar

    Result = TypeVar("Result")
    Work = Generator[None, object, Result]  # It pauses often, so that the screen stays alive.

TABLE = FOLDER + "/attempts.txt"
_TRIES = 24


def make(level: int, number: int, table: str = TABLE) -> Work[tuple[Grid, Grid]]:
    """The puzzle with its given cells, and its solution."""
    place = LAST * level + number - 1
    for line in lines_of(table):
        if line[:1] != ";":
            if 0 <= place < len(line.strip()):
                letter = line[place]
            place -= len(line.strip())
        yield
    return (yield from attempt(level, number, letter))


def attempt(level: int, number: int, letter: str) -> Work[tuple[Grid, Grid]]:
    """Hide a fleet, and give one of its cells whenever a solver of this level is stuck."""
    dice = Dice(f"puzzle {level} {number} {letter}".encode())
    while not (solution := _hide_fleet(level, dice)):
        yield
    puzzle = Grid(level)
    puzzle.counts = solution.counts
    solver = puzzle.copy()
    while not (yield from solves(solver, level)):
        given = _blank_cell(solver, solution, dice)
        puzzle.mark(*given)
        solver.mark(*given)
        yield
    return puzzle, solution


def solves(grid: Grid, level: int) -> Work[bool]:
    """Take every step that this level can. True if no blank is left."""
    while step := next_step(grid, level):
        grid.mark(*step[2:])
        yield
    return not any(grid.blanks)


def _hide_fleet(level: int, dice: Dice) -> Grid | None:
    """None if the first ships leave no room for the last."""
    grid = Grid(level)
    size, ships = grid.size, grid.ships
    for length in LENGTHS[level]:
        starts = size + 1 - length
        for _ in range(_TRIES):
            place = dice.below(2 * size * starts)
            line, cells = grid.lines[place // starts], ((1 << length) - 1) << place % starts
            if not (cells | spread(cells)) & (ships[line - 1] | ships[line] | ships[line + 1]):
                grid.mark(line, cells, SHIP)
                break
        else:
            return None
    for line in grid.lines:
        grid.counts[line], grid.blanks[line] = HOW_MANY[ships[line]], 0
    return grid


def _blank_cell(solver: Grid, solution: Grid, dice: Dice) -> tuple[int, int, int]:
    """One that the solver has not worked out. A piece of ship tells more, so most are that."""
    kind = SHIP if dice.below(5) else WATER
    while True:
        row, column = divmod(dice.below(solver.size**2), solver.size)
        if solver.blanks[row] >> column & 1 and solution.at(row, column) == kind:
            return row, 1 << column, kind
