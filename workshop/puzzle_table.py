"""Sifts the attempts at each puzzle. `python -m workshop.puzzle_table` prints attempts.txt."""

from collections.abc import Iterator

from game.naval.puzzle import maker
from game.naval.puzzle.grid import Grid
from workshop.puzzles import LEVELS, finished, typed

HEADING = "; Read by maker.py. Never change a letter."
_LETTERS = [chr(code) for code in range(ord("!"), ord("~") + 1) if chr(code) != ";"]
_PER_LINE = 111
_FEWEST_GIVEN = (2, 1, 1)
_LIKED_GIVEN = (5, 5, 7)
_MOST_GIVEN = 10
_MOST_EMPTY_LINES = 3
# The level below must be stuck with this many blanks, so that the new reasoning is no afterthought.
_LEAST_LEFT = (0, 12, 16)


def letters(level: int) -> Iterator[str]:
    """For each number, the first good attempt with few cells given; or else, with the fewest."""
    fleets: set[bytes] = set()
    for number in range(1, maker.LAST + 1):
        found = []
        for letter in _LETTERS:
            puzzle, solution = finished(maker.attempt(level, number, letter))
            given = puzzle.size**2 - _blanks(puzzle)
            if _FEWEST_GIVEN[level] <= given <= _MOST_GIVEN and _is_good(puzzle):
                if solution.packed() not in fleets:
                    found.append((given, letter, solution.packed()))
                if found and min(found)[0] <= _LIKED_GIVEN[level]:
                    break
        if not found:
            raise ValueError(f"no attempt at {LEVELS[level]} {number} is good")
        _, letter, fleet = min(found)
        fleets.add(fleet)
        yield letter


def _is_good(puzzle: Grid) -> bool:
    if sum(not puzzle.counts[line] for line in puzzle.lines) > _MOST_EMPTY_LINES:
        return False
    if puzzle.level:
        finished(maker.solves(puzzle, puzzle.level - 1))
    return _blanks(puzzle) >= _LEAST_LEFT[puzzle.level]


def _blanks(grid: Grid) -> int:
    return "".join(typed(grid)).count("?")


if __name__ == "__main__":
    table = "".join(letter for level in range(len(LEVELS)) for letter in letters(level))
    print(HEADING)
    for start in range(0, len(table), _PER_LINE):
        print(table[start : start + _PER_LINE])
