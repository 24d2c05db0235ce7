"""One puzzle from start to finish: making it, solving it, and the fireworks."""

from __future__ import annotations

from game import ui
from game.naval.puzzle.maker import make
from game.naval.puzzle.solving import Solving
from game.naval.puzzle.view import FOLDER, SIDE
from game.sprites import load_sprites
from game.texts import Texts

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow

_FIREWORKS = ((SIDE, 26), (106, 24), (86, 34))


def play(app: Kit, level: int, number: int) -> Flow[tuple[int, int] | None]:
    """The seconds and the hints that it took, or None if the player left. Nothing is saved."""
    usual = app.texts
    app.texts = Texts(FOLDER, app.language, usual)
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
    making, waited_ms = make(level, number), 0
    try:
        while True:
            app.screen.fill(34 + 6 * (waited_ms // 80 % 10), 40, 4, 4, 1 - waited_ms // 800 % 2)
            yield from ui.breathe(app)
            waited_ms += app.elapsed_ms
            next(making)
    except StopIteration as done:
        return Solving(app, number, *done.value)


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def celebrate(app: Kit, solving: Solving, remark: str) -> Flow[None]:
    """The sea floods in, and fireworks go off. No key cuts it short."""
    screen = app.screen
    screen.fill(SIDE, 0, 62, 64, 0)
    screen.text(app.say("big_puzzle_solved"), SIDE, 0, 62, large=True, centred=True)
    yield from ui.breathe(app)
    sprites = load_sprites(screen, "game", "party", stem="trophies", last="party_firework3")
    app.tunes.play("win")
    for step in range(24):
        if step < solving.grid.size:
            yield from solving.flood(step)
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
