"""The steps by which a person solves a puzzle. They give the hints, and they make the puzzles.

So a change to what they can work out changes the numbered puzzles, which must stay as they are.
More right marks never hide a step: there is a hint in whatever order a child has worked.
"""

from __future__ import annotations

from game.naval.puzzle.grid import COLUMNS, HOW_MANY, LENGTHS, SHIP, WATER, Grid, spread

if False:  # Only for annotations.
    from collections.abc import Iterator

    # The reason, the line or the length that it speaks of, and then what Grid.mark() takes.
    Step = tuple[str, int, int, int, int]

MEDIUM, HARD = 1, 2


def next_step(grid: Grid, level: int) -> Step | None:
    """The simplest step that a solver of this level can take. Each rule counts on those before."""
    step = _count(grid) or _corners(grid)
    if step or not any(grid.blanks):
        return step
    missing = missing_ships(grid)
    step = _whole(grid, missing[0])
    if level >= MEDIUM:
        step = step or _longest(grid, missing[0], missing.count(missing[0]))
    if level == HARD:
        step = step or _crowded(grid) or _no_fit(grid, missing)
    return step


def missing_ships(grid: Grid) -> list[int]:
    """The lengths still to find, longest first. A ship is found once it cannot grow."""
    lengths = list(LENGTHS[grid.level])
    ships, blanks = grid.ships, grid.blanks
    for line, run in _runs(grid):
        length = HOW_MANY[run]
        beside = ships[line - 1] | ships[line + 1] | blanks[line - 1] | blanks[line + 1]
        if length == 1 and (line >= COLUMNS or beside & run):
            continue
        if length in lengths and not spread(run) & blanks[line]:
            lengths.remove(length)
    return lengths


def _count(grid: Grid) -> Step | None:
    """A line has all its ship cells, or only just enough room for them."""
    for line in grid.lines:
        if blanks := grid.blanks[line]:
            wanted = grid.wanted(line)
            if not wanted:
                return "full" if grid.counts[line] else "zero", line, line, blanks, WATER
            if wanted == HOW_MANY[blanks]:
                return "rest", line, line, blanks, SHIP
    return None


def _corners(grid: Grid) -> Step | None:
    """Ships never touch, so the corners of a ship cell are water."""
    for row in range(grid.size):
        if cells := grid.blanks[row] & spread(grid.ships[row - 1] | grid.ships[row + 1]):
            return "corner", 0, row, cells, WATER
    return None


def _whole(grid: Grid, longest: int) -> Step | None:
    """A ship as long as the longest that is missing cannot grow."""
    for line, run in _runs(grid):
        if HOW_MANY[run] == longest and (cells := spread(run) & grid.blanks[line]):
            return "whole", longest, line, cells, WATER
    return None


def _longest(grid: Grid, length: int, ships: int) -> Step | None:
    """Without a certain cell, the longest missing ships would have too few places."""
    places = list(_places(grid, length))
    spare = len(places) - ships
    for line, cells in places[: spare + 1]:  # One of these, at least, has any such cell.
        needed, here = 0, 1 << line % COLUMNS
        for at in range(grid.size):
            if (cells & grid.blanks[line]) >> at & 1:
                crossing, avoiding = (~line & COLUMNS) + at, 0
                for other, its in places:
                    if not (other == line and its >> at & 1 or other == crossing and its & here):
                        avoiding += 1
                        if avoiding == ships:
                            break
                else:
                    needed |= 1 << at
        if needed:
            return "longest", length, line, needed, SHIP
    return None


def _crowded(grid: Grid) -> Step | None:
    """A line can spare one blank, but a ship beside it would have two of them at its corners."""
    for line in grid.lines:
        blanks = grid.blanks[line]
        if HOW_MANY[blanks] == grid.wanted(line) + 1:
            for beside in (line - 1, line + 1):
                if cells := blanks << 1 & blanks >> 1 & grid.blanks[beside]:
                    return "crowded", line, beside, cells, WATER
    return None


def _no_fit(grid: Grid, missing: list[int]) -> Step | None:
    """None of the missing ships can lie on a cell."""
    unreached = grid.copy()
    for length in range(1, missing[0] + 1):
        if length in missing:
            for line, cells in _places(grid, length):
                if cells & unreached.blanks[line]:
                    unreached.mark(line, cells, WATER)
    for row in range(grid.size):
        if cells := unreached.blanks[row]:
            return "no_fit", 0, row, cells & -cells, WATER
    return None


def _places(grid: Grid, length: int) -> Iterator[tuple[int, int]]:
    """Each line and cells where one more ship of this length could lie."""
    for line in grid.lines if length > 1 else range(grid.size):
        ships, blanks = grid.ships[line], grid.blanks[line]
        if blanks and grid.counts[line] >= length:
            room = (ships | blanks) & ~(grid.ships[line - 1] | grid.ships[line + 1])
            wanted, cells = grid.wanted(line), (1 << length) - 1
            while cells <= room:
                fits = cells & room == cells and 0 < HOW_MANY[cells & blanks] <= wanted
                if fits and not spread(cells) & ~cells & ships:
                    yield line, cells
                cells <<= 1


def _runs(grid: Grid) -> Iterator[tuple[int, int]]:
    """Each unbroken stretch of ship cells, and its line."""
    for line in grid.lines:
        rest = grid.ships[line]
        while rest:
            run = rest & ~(rest + (rest & -rest))  # The carry clears the lowest stretch.
            rest ^= run
            yield line, run
