"""One puzzle from start to finish: making it, solving it, and the fireworks."""

from __future__ import annotations

from game import ui
from game.naval.puzzle.grid import WATER
from game.naval.puzzle.solving import Solving
from game.naval.puzzle.view import SIDE
from game.sprites import load_sprites
from game.texts import Texts
from lib.loader import Stage

if False:  # Only for annotations.
    from game.kit import Kit
    from game.naval.puzzle.grid import Grid
    from lib.hardware import Flow

_FIREWORKS = ((SIDE, 26), (106, 24), (86, 34))


def play(app: Kit, level: int, number: int) -> Flow[tuple[int, int] | None]:
    """The seconds and the hints that it took, or None if the player left. Nothing is saved."""
    usual = app.texts
    app.texts = Texts("game/naval/puzzle", app.language, usual)
    try:
        solving = yield from set_out(app, level, number)
        if not (yield from solving.run(None)):
            return None
        yield from celebrate(app, solving, "")
        return solving.spent_ms // 1000, solving.hints
    finally:
        app.texts = usual


def set_out(app: Kit, level: int, number: int) -> Flow[Solving]:
    app.screen.fill(0, 0, 128, 64, 0)
    app.screen.text(app.say("say_puzzle_making"), 0, 24, 128, centred=True)
    yield from ui.breathe(app)
    with Stage():
        given, solution = yield from _make(app, level, number)
    return Solving(app, number, given, solution)


def _make(app: Kit, level: int, number: int) -> Flow[tuple[Grid, Grid]]:
    from game.naval.puzzle.maker import make

    making, waited_ms = make(level, number), 0
    try:
        while True:
            next(making)
            app.screen.text("•" * (1 + waited_ms // 100 % 6), 52, 40, 30)
            yield from ui.breathe(app)
            waited_ms += app.elapsed_ms
    except StopIteration as done:
        return done.value


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def celebrate(app: Kit, solving: Solving, remark: str) -> Flow[None]:
    """The sea floods in, and fireworks go off. No key cuts it short."""
    screen, grid = app.screen, solving.grid
    screen.fill(SIDE, 0, 62, 64, 0)
    screen.text(app.say("big_puzzle_solved"), SIDE, 0, 62, large=True, centred=True)
    yield from ui.breathe(app)
    sprites = load_sprites(screen, "game", "party", stem="trophies", last="party_firework3")
    app.tunes.play("win")
    for step in range(24):
        if step < grid.size:
            grid.mark(step, grid.blanks[step], WATER)
            yield from solving.view.update()
        if step == 10:
            app.tunes.play("victory")
        x, y = _FIREWORKS[step // 4 % len(_FIREWORKS)]
        if step % 4 < 3:
            screen.stamp(sprites["party_firework" + str(1 + step % 4)], x, y)
        else:
            screen.fill(x, y, 21, 21, 0)
        yield from ui.wait(app, 90)
    hints = app.say("side_puzzle_hints" if solving.hints else "side_puzzle_alone", solving.hints)
    for row, line in enumerate((clock(solving.spent_ms // 1000), hints, remark), 3):
        screen.text(line, SIDE, 8 * row, 62, centred=True)
    yield from ui.calm(app)
    screen.text(app.say("hint_next"), SIDE, 56, 62, centred=True)
    yield from ui.answer()
    yield from ui.heard(app, "", SIDE)
