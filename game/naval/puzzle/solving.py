"""Marking the grid, undoing and the pause menu, until the puzzle is solved or left."""

from __future__ import annotations

from game import ui
from game.naval.puzzle.grid import BLANK, COLUMNS, HOW_MANY, WATER, Grid
from game.naval.puzzle.hints import hint_for, offer
from game.naval.puzzle.view import SIDE, View
from game.pause import sound_item, switch_sound
from game.ui.game_menu import LEVELS
from lib.keys import ARROWS, DOWN, HOLD_B, LEFT, RIGHT, UP, A, B

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.kit import Kit
    from lib.hardware import Flow

_MOST_UNDOS = 32
_MOST_MS = 5_999_000  # 99:59
_PRESS = ("ship", "water", "clear")  # By what a cell is now.


class Solving:
    def __init__(self, app: Kit, number: int, given: Grid, solution: Grid, view: View) -> None:
        self._app = app
        self._given = given
        self._solution = solution
        self.number = number
        self.grid = given.copy()
        self._view = view
        self.spent_ms = self.hints = 0
        self._row = self._column = 0
        self._undos: list[bytes] = []  # The marks before each move, and where the cursor was.
        self._cycling = False  # Presses of A on one cell are one move.
        self._press = ""

    def run(self, keep: Callable[..., None] | None) -> Flow[bool]:
        """True once it is solved. `keep` is called every frame; without it, leaving asks first."""
        app = self._app
        yield from self._redraw()
        while self.grid.ships != self._solution.ships:
            key = yield
            self.spent_ms = min(self.spent_ms + app.elapsed_ms, _MOST_MS)
            pausing = key == HOLD_B or key == B and not self._undos
            if keep:
                keep(self, now=pausing)
            if not key:
                continue
            if key in ARROWS:
                down, right = (key == DOWN) - (key == UP), (key == RIGHT) - (key == LEFT)
                self._go(self._row + down, self._column + right)
            else:
                if key == A:
                    yield from self._use()
                elif not pausing:
                    self._undo()
                elif not (yield from self._pause(asks=not keep)):
                    return False
                yield from self._view.update(self.grid)
                if (yield from self._view.fleet(self.grid)):
                    app.tunes.play("coin")
                self._head()
            self._point()
        self._view.unframe(self._row, self._column)
        return True

    def flood(self, row: int) -> Flow[None]:
        """Once every ship is marked, the rest is water."""
        self.grid.mark(row, self.grid.blanks[row], WATER)
        return self._view.update(self.grid)

    def _redraw(self) -> Flow[None]:
        yield from self._view.draw(self.grid)
        self._head()
        self._point()
        ui.appear(self._app)

    def _head(self) -> None:
        """After each move. Wrong ships may meet every count, and so look right."""
        app, grid = self._app, self.grid
        text = f"{app.say('item_' + LEVELS[grid.level])} {self.number}"
        if grid.ships != self._solution.ships and not any(map(grid.wanted, grid.lines)):
            text = app.say("side_puzzle_almost")
        app.screen.text(text, SIDE, 0, 62)
        app.screen.text(app.say("side_puzzle_undo" if self._undos else "hint_menu"), SIDE, 56, 62)
        self._press = ""

    def _go(self, row: int, column: int) -> None:
        self._view.unframe(self._row, self._column)
        self._row, self._column = row % (self.grid.size + 1), column % (self.grid.size + 1)
        self._cycling = False

    def _point(self) -> None:
        """Draw the cursor, and say what A would do."""
        app, grid, row, column = self._app, self.grid, self._row, self._column
        self._view.frame(row, column)
        wanted = 0
        if row == column == grid.size:
            press = "hint"
        elif grid.size in (row, column):
            wanted, room = grid.wanted(self._line()), HOW_MANY[grid.blanks[self._line()]]
            press = "fill" if room and not wanted else "count"
            press = "many" if wanted < 0 else "few" if wanted > room else press
        elif self._given.at(row, column) == BLANK:
            press = _PRESS[grid.at(row, column)]
        else:
            press = "given"
        if press != self._press or wanted:
            self._press = press
            app.screen.text(app.say("side_puzzle_" + press, wanted), SIDE, 48, 62)

    def _line(self) -> int:
        """The one whose count is under the cursor."""
        return self._row if self._row < self.grid.size else COLUMNS + self._column

    def _use(self) -> Flow[None]:
        grid, press = self.grid, self._press
        if press == "hint":
            yield from self._hint()
        elif press == "fill":
            self._move(self._line(), grid.blanks[self._line()], WATER)
        elif press in _PRESS:
            self._move(self._row, 1 << self._column, (_PRESS.index(press) + 1) % len(_PRESS))
            self._cycling = not self._undos[-1].startswith(grid.packed())
            if not self._cycling:  # It has come full circle, so there is nothing to undo.
                self._undos.pop()
        else:
            self._app.tunes.play("no")

    def _move(self, line: int, cells: int, kind: int) -> None:
        if not self._cycling:
            self._remember()
        self.grid.mark(line, cells, kind)
        self._app.tunes.play("miss" if kind == WATER else "place")

    def _remember(self) -> None:
        self._undos.append(self.grid.packed() + bytes((self._row, self._column)))
        if len(self._undos) > _MOST_UNDOS:
            self._undos.pop(0)

    def _undo(self) -> None:
        before = self._undos.pop()
        self.grid.unpack(before)
        self._go(before[-2], before[-1])
        self._app.tunes.play("phew")

    def _hint(self) -> Flow[None]:
        step = hint_for(self.grid, self._solution)
        self.hints += 1
        self._cycling = False
        self._app.tunes.play("turn")
        self._view.unframe(self._row, self._column)
        if (yield from offer(self._app, self._view, self.grid, step)):
            self._move(*step[2:])
        yield from self._redraw()

    def _pause(self, asks: bool) -> Flow[bool]:
        """False to leave the puzzle."""
        app = self._app
        chosen, way_out = 0, "puzzle_leave" if asks else "save"
        while True:
            names = ["back", "puzzle_hint", "puzzle_again", "help", sound_item(app), way_out]
            items = ui.items(app, names)
            chosen = (yield from ui.menu(app, app.say("title_pause"), items, chosen)) or 0
            name = names[chosen]
            if name == "help":  # A Pico W has no room for the moving pictures beside a puzzle.
                yield from ui.notice(app, app.say("say_puzzle_rules"), title=items[chosen])
            elif name == sound_item(app):
                switch_sound(app)
            elif name != way_out:
                break
            elif not asks or (yield from ui.ask(app, "ask_leave")):
                return False
        if name == "puzzle_again":  # B brings the marks back, so there is no need to ask.
            self._remember()
            self._cycling = False
            self.grid.unpack(self._given.packed())
        yield from self._redraw()
        if name == "puzzle_hint":
            yield from self._hint()
        return True
