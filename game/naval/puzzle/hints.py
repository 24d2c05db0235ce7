"""A hint: the next step blinks on the grid, beside its reason."""

from __future__ import annotations

from game import ui
from game.naval.puzzle.grid import BLANK, COLUMNS, Grid
from game.naval.puzzle.reasons import HARD, next_step
from game.naval.puzzle.view import SIDE, View
from lib.keys import ANSWERS, A

if False:  # Only for annotations.
    from game.kit import Kit
    from game.naval.puzzle.reasons import Step
    from lib.hardware import Flow

_BLINK_MS = 400


def hint_for(grid: Grid, solution: Grid) -> Step:
    """A wrong mark comes first, since nothing can be worked out until it has gone."""
    for row in range(grid.size):
        if wrong := (grid.ships[row] ^ solution.ships[row]) & ~grid.blanks[row]:
            cell = wrong & -wrong
            return "not_ship" if cell & grid.ships[row] else "not_water", 0, row, cell, BLANK
    step = next_step(grid, HARD)
    assert step
    return step


def offer(app: Kit, view: View, grid: Grid, step: Step) -> Flow[bool]:
    """True if the player wants the step made for them."""
    reason, about, line, cells, kind = step
    of_a_line = reason in ("zero", "full", "rest", "crowded")
    words = app.say("side_why_" + reason, grid.counts[about] if of_a_line else about).split("\n")
    words += [""] * (6 - len(words))
    words += [app.say("side_puzzle_clear" if kind == BLANK else "side_puzzle_do")]
    for row, text in enumerate(words + [app.say("hint_back")]):
        yield from ui.breathe(app)
        app.screen.text(text, SIDE, 8 * row, 62)
    ui.appear(app)
    after = grid.copy()
    after.mark(line, cells, kind)
    while True:
        for marks in (after, grid):
            yield from view.update(marks, counts=False)
            if of_a_line:
                view.frame_line(about)
            for at in range(grid.size):
                if cells >> at & 1 and not (of_a_line and about == line):
                    view.frame(*(line, at) if line < COLUMNS else (at, line - COLUMNS))
            left_ms = _BLINK_MS
            while left_ms > 0:
                if (key := (yield)) in ANSWERS:
                    return key == A
                left_ms -= app.elapsed_ms
