"""The picture of a puzzle: the grid and its counts on the left, and the fleet beside them.

The counts stand in one more row and column, where the cursor can go too. The ? is where they meet.
"""

from __future__ import annotations

from game import ui
from game.naval.puzzle.grid import BLANK, COLUMNS, FOLDER, HOW_MANY, LENGTHS, SHIP, WATER, Grid
from game.naval.puzzle.reasons import missing_ships
from game.sprites import checked_name, picture_of
from lib.entries import entries

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow, Picture

SIDE = 66
_CELL = 7
_PART = 6  # In the fleet, neighbouring parts share their outermost pixels.


class View:
    def __init__(self, app: Kit, grid: Grid) -> None:
        self._app = app
        self._grid = grid  # As it is shown.
        self._missing: list[int] = []
        self._edge = 1 + _CELL * (8 - grid.size) // 2
        self._sheet = app.screen.picture(SIDE, 64)  # The grid without the cursor.
        self.sprites: dict[str, Picture] = {}

    def read(self) -> Flow[None]:
        """A picture at a time, so that the screen stays alive."""
        for path in ("game/naval/ship_sprites.txt", FOLDER + "/sprites.txt"):
            for title, line, rows in entries(path):
                name = checked_name(path, title, line, rows)
                if not (name.startswith("wreck") and name.endswith("down")):
                    self.sprites[name] = picture_of(self._app.screen, rows)
                if name == "puzzle_digits":  # A lit count needs their negative.
                    rows = [row.replace("#", " ").replace(".", "#") for row in rows]
                    self.sprites["dark"] = picture_of(self._app.screen, rows)
                yield from ui.breathe(self._app)

    def draw(self, grid: Grid) -> Flow[None]:
        """The whole screen but for its words."""
        app, size, edge = self._app, grid.size, self._edge
        self._grid = grid.copy()
        for row in range(size):
            for column in range(size):
                self._cell(row, column)
            self._count(row)
            self._count(COLUMNS + row)
            yield from ui.breathe(app)
        self._stamp("puzzle_hint", size, size)
        app.screen.fill(edge - 1, edge - 1, _CELL * size + 1, 1, 1, self._sheet)
        app.screen.fill(edge - 1, edge - 1, 1, _CELL * size + 1, 1, self._sheet)
        app.screen.stamp(self._sheet, 0, 0)
        yield from ui.breathe(app)
        app.screen.fill(SIDE, 0, 62, 64, 0)
        self._missing = [0]
        yield from self.fleet(grid)

    def update(self, grid: Grid, counts: bool = True) -> Flow[None]:
        """Draw the marks that have changed, and the ships beside them, whose shapes may have."""
        old, size = self._grid, grid.size
        self._grid = grid.copy()
        for row in range(size):
            changed = grid.ships[row] ^ old.ships[row] | grid.blanks[row] ^ old.blanks[row]
            for column in range(size if changed else 0):
                if changed >> column & 1:
                    ships = [cell for cell in _around(row, column) if grid.at(*cell) == SHIP]
                    for cell in [(row, column)] + ships:
                        self._cell(*cell)
                        self.unframe(*cell)
                    if counts:
                        self.unframe(*self._count(row))
                        self.unframe(*self._count(COLUMNS + column))
                    yield from ui.breathe(self._app)

    def fleet(self, grid: Grid) -> Flow[bool]:
        """Ships that have been found are crossed out. True if there are more of those now."""
        before, missing, screen = self._missing, missing_ships(grid), self._app.screen
        if missing == before:
            return False
        self._missing = missing[:]
        yield from ui.breathe(self._app)
        screen.fill(SIDE, 8, 62, 40, 0)
        x, y = SIDE, 13
        for length in LENGTHS[grid.level]:
            family = "wreck_"
            if length in missing:
                missing.remove(length)
                family = "ship_"
            if x + _PART * length > 120:
                x, y = SIDE, y + 10
            for part in range(length):
                name = "bow" if part == length - 1 else "middle" if part else "stern"
                name = name + "_across" if length > 1 else "alone"
                screen.stamp(self.sprites[family + name], x, y)
                x += _PART
            x += 4
        yield from ui.breathe(self._app)
        return len(self._missing) < len(before)

    def frame_line(self, line: int) -> None:
        if line < COLUMNS:
            self.frame(line, 0, columns=self._grid.size + 1)
        else:
            self.frame(0, line - COLUMNS, rows=self._grid.size + 1)

    def frame(self, row: int, column: int, rows: int = 1, columns: int = 1) -> None:
        screen, x, y = self._app.screen, self._at(column) - 1, self._at(row) - 1
        width, height = _CELL * columns + 2, min(_CELL * rows + 2, 64 - y)
        screen.fill(x, y, 1, height, 1)
        screen.fill(x, y, width, 1, 1)
        screen.fill(x + width - 1, y, 1, height, 1)
        screen.fill(x, y + height - 1, width, 1, 1)

    def unframe(self, row: int, column: int) -> None:
        x, y = self._at(column) - 1, self._at(row) - 1
        self._app.screen.restore(self._sheet, x, y, _CELL + 2, min(_CELL + 2, 64 - y))

    def _at(self, place: int) -> int:
        return self._edge + _CELL * place

    def _cell(self, row: int, column: int) -> None:
        kind = self._grid.at(row, column)
        name = "puzzle_blank" if kind == BLANK else "puzzle_water"
        self._stamp(self._part(row, column) if kind == SHIP else name, row, column)

    def _part(self, row: int, column: int) -> str:
        """A ship is rounded off only where it is known to end."""
        above, below, left, right = [self._grid.at(*cell) for cell in _around(row, column)]
        across, down = SHIP in (left, right), SHIP in (above, below)
        if across == down:
            return "ship_alone" if above == below == left == right == WATER else "puzzle_piece"
        before, after = (left, right) if across else (above, below)
        name = "stern" if before == WATER else "bow" if after == WATER else "middle"
        return "ship_" + name + ("_across" if across else "_down")

    def _count(self, line: int) -> tuple[int, int]:
        """Lit when met, ticked once filled, and with a ! if it cannot be met. Returns its cell."""
        grid = self._grid
        row, column = (line, grid.size) if line < COLUMNS else (grid.size, line - COLUMNS)
        wanted, blanks = grid.wanted(line), HOW_MANY[grid.blanks[line]]
        possible = 0 <= wanted <= blanks
        name = "count" if wanted else "met" if blanks else "done"
        self._stamp("puzzle_" + (name if possible else "wrong"), row, column)
        if wanted or blanks:
            digits = self.sprites["puzzle_digits" if wanted else "dark"]
            x, y = self._at(column) + 1 + possible, self._at(row) + 1
            self._app.screen.stamp_frame(digits, 5 * grid.counts[line], 5, x, y, self._sheet)
        return row, column

    def _stamp(self, name: str, row: int, column: int) -> None:
        self._app.screen.stamp(self.sprites[name], self._at(column), self._at(row), self._sheet)


def _around(row: int, column: int) -> tuple[tuple[int, int], ...]:
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
