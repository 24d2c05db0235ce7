"""Marking the grid, undoing, hints and the pause menu, until the puzzle is solved or left."""

from __future__ import annotations

from game import ui
from game.game_menu import LEVELS, show_help
from game.naval.puzzle.grid import BLANK, COLUMNS, WATER, Grid
from game.naval.puzzle.reasons import next_step
from game.naval.puzzle.view import SIDE, View
from game.pause import sound_item, switch_sound
from lib.keys import DOWN, LEFT, RIGHT, UP, A, B

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.kit import Kit
    from game.naval.puzzle.reasons import Step
    from lib.hardware import Flow

_MOST_UNDOS = 64
_MOST_MS = 5_999_000  # 99:59
_BLINK_MS = 350
_PRESS = ("side_puzzle_ship", "side_puzzle_water", "side_puzzle_clear")  # By what a cell is now.


class Solving:
    def __init__(self, app: Kit, number: int, given: Grid, solution: Grid) -> None:
        self._app = app
        self._given = given
        self._solution = solution
        self.number = number
        self.grid = given.copy()
        self.view = View(app, self.grid)
        self.spent_ms = self.hints = 0
        self._row = self._column = 0
        self._undos: list[bytes] = []  # The marks before each move, and where the cursor was.
        self._cycling = False  # Presses of A on one cell are one move.
        self._press = ""

    def run(self, keep: Callable[[Solving], None] | None) -> Flow[bool]:
        """True once it is solved. `keep` is called every frame; without it, leaving asks first."""
        app = self._app
        yield from self._redraw()
        while self.grid.ships != self._solution.ships:
            key = yield
            self.spent_ms = min(self.spent_ms + app.elapsed_ms, _MOST_MS)
            if keep:
                keep(self)
            if not key:
                continue
            if key < A:
                self._go(
                    self._row + (key == DOWN) - (key == UP),
                    self._column + (key == RIGHT) - (key == LEFT),
                )
            elif key == A:
                yield from self._use()
            elif key == B and self._undos:
                yield from self._undo()
            elif not (yield from self._pause(asks=not keep)):
                return False
            self._point()
        self.view.unframe(self._row, self._column)
        return True

    def _redraw(self) -> Flow[None]:
        app = self._app
        yield from self.view.draw()
        self._side()
        self._point()
        ui.appear(app)

    def _side(self) -> None:
        app = self._app
        app.screen.text(f"{app.say('item_' + LEVELS[self.grid.level])} {self.number}", SIDE, 0, 62)
        self.view.fleet(afresh=True)
        self._press = ""

    def _go(self, row: int, column: int) -> None:
        self.view.unframe(self._row, self._column)
        self._row, self._column = row % (self.grid.size + 1), column % (self.grid.size + 1)
        self._cycling = False

    def _point(self) -> None:
        """Draw the cursor, and say what A and B would do."""
        app, grid, row, column = self._app, self.grid, self._row, self._column
        self.view.frame(row, column)
        if row == column == grid.size:
            press = "side_puzzle_hint"
        elif grid.size in (row, column):
            press = "side_puzzle_fill" if self._may_fill() else "side_puzzle_count"
        elif self._given.at(row, column) == BLANK:
            press = _PRESS[grid.at(row, column)]
        else:
            press = "side_puzzle_given"
        if press != self._press:
            self._press = press
            app.screen.text(app.say(press), SIDE, 48, 62)
            app.screen.text(
                app.say("side_puzzle_undo" if self._undos else "hint_menu"), SIDE, 56, 62
            )

    def _line(self) -> int:
        """The one whose count is under the cursor."""
        return self._row if self._row < self.grid.size else COLUMNS + self._column

    def _may_fill(self) -> bool:
        return bool(self.grid.blanks[self._line()]) and not self.grid.wanted(self._line())

    def _use(self) -> Flow[None]:
        grid, row, press = self.grid, self._row, self._press
        if press == "side_puzzle_hint":
            yield from self._hint()
        elif press == "side_puzzle_fill":
            yield from self._move(self._line(), grid.blanks[self._line()], WATER)
        elif press in _PRESS:
            yield from self._move(row, 1 << self._column, (_PRESS.index(press) + 1) % 3)
            self._cycling = True
        else:
            self._app.tunes.play("no")

    def _move(self, line: int, cells: int, kind: int) -> Flow[None]:
        grid, missing = self.grid, len(self.grid.missing())
        if not self._cycling:
            self._remember()
        grid.mark(line, cells, kind)
        found = len(grid.missing()) < missing
        self._app.tunes.play("coin" if found else "miss" if cells & cells - 1 else "place")
        yield from self._show_marks()

    def _remember(self) -> None:
        self._undos.append(self.grid.packed() + bytes((self._row, self._column)))
        if len(self._undos) > _MOST_UNDOS:
            self._undos.pop(0)

    def _undo(self) -> Flow[None]:
        before = self._undos.pop()
        self.grid.unpack(before)
        self._go(before[-2], before[-1])
        self._app.tunes.play("phew")
        yield from self._show_marks()

    def _show_marks(self) -> Flow[None]:
        yield from self.view.update()
        self.view.fleet()
        self._press = ""

    def _hint(self) -> Flow[None]:
        """The step blinks beside its reason. A takes it, and B leaves it to the player."""
        app, grid, view, size = self._app, self.grid, self.view, self.grid.size
        step = self._slip() or next_step(grid, 2)
        assert step
        reason, about, line, cells, kind = step
        self.hints += 1
        self._cycling = False
        app.tunes.play("turn")
        view.unframe(self._row, self._column)
        counted = reason in ("zero", "full", "rest", "crowded")
        words = app.say("side_why_" + reason, grid.counts[about] if counted else about).split("\n")
        words += [""] * (6 - len(words)) + [app.say("side_puzzle_do"), app.say("hint_back")]
        for row in range(8):
            app.screen.text(words[row], SIDE, 8 * row, 62)
            yield from ui.breathe(app)
        ui.appear(app)
        before = grid.packed()
        key = blinks = 0
        while key < A:
            blinks += 1
            grid.unpack(before)
            if blinks % 2:
                grid.mark(line, cells, kind)
            yield from view.update()
            if counted:
                view.frame(
                    *(
                        (about, 0, 1, size + 1)
                        if about < COLUMNS
                        else (0, about - COLUMNS, size + 1, 1)
                    )
                )
            for at in range(size * (not counted)):
                if cells >> at & 1:
                    view.frame(*((line, at) if line < COLUMNS else (at, line - COLUMNS)))
            left_ms = _BLINK_MS
            while left_ms > 0 and (key := (yield)) < A:
                left_ms -= app.elapsed_ms
        grid.unpack(before)
        if key == A:
            yield from self._move(line, cells, kind)
        yield from self._redraw()

    def _slip(self) -> Step | None:
        """A wrong mark. Nothing can be worked out until it has gone."""
        grid, right = self.grid, self._solution.ships
        for row in range(grid.size):
            if wrong := (grid.ships[row] ^ right[row]) & ~grid.blanks[row]:
                wrong &= -wrong
                return "not_water" if wrong & right[row] else "not_ship", 0, row, wrong, BLANK
        return None

    def _pause(self, asks: bool) -> Flow[bool]:
        """False to leave the puzzle."""
        app = self._app
        chosen = 0
        while True:
            names = [
                "back",
                "puzzle_hint",
                "puzzle_again",
                "help",
                sound_item(app),
                "puzzle_leave" if asks else "save",
            ]
            chosen = (
                yield from ui.menu(app, app.say("title_pause"), ui.items(app, names), chosen)
            ) or 0
            name = names[chosen]
            if name == "help":
                yield from show_help(app, "game/naval/puzzle")
            elif name == sound_item(app):
                switch_sound(app)
            elif name == names[-1]:
                if not asks or (yield from ui.ask(app, "ask_leave")):
                    return False
            else:
                break
        if name == "puzzle_again":  # B brings the marks back, so there is no need to ask.
            self._remember()
            self._cycling = False
            self.grid.unpack(self._given.packed())
        yield from self._redraw()
        if name == "puzzle_hint":
            yield from self._hint()
        return True
