"""From the last shot to the result, whose code and texts take a board a while to load."""

from __future__ import annotations

from game import ui
from lib.loader import load

if False:  # Only for annotations.
    from game.app import App
    from game.naval.duel import Duel
    from game.naval.setup import Setup
    from lib.hardware import Flow, Picture

_PIECES = ("game.naval.chart", "game.naval.record", "game.naval.result")
_LINKED_PIECES = ("game.naval.match", "game.naval.layout", "game.parting", "game.naval.fair_play")
_BAR_X, _BAR_Y, _BAR_WIDTH = 66, 56, 62


def run(app: App, setup: Setup, duel: Duel, sprites: dict[str, Picture]) -> Flow:
    """True for a rematch. Piece by piece, so that a bar can grow and a partner hears from us."""
    screen = app.screen
    pieces = _PIECES + _LINKED_PIECES * setup.linked
    screen.fill(_BAR_X, _BAR_Y, _BAR_WIDTH, 8, 0)
    screen.fill(_BAR_X, _BAR_Y + 1, _BAR_WIDTH, 6, 1)
    screen.fill(_BAR_X + 1, _BAR_Y + 2, _BAR_WIDTH - 2, 4, 0)
    for done, module in enumerate(pieces, 1):
        screen.fill(_BAR_X, _BAR_Y + 2, _BAR_WIDTH * done // (len(pieces) + 1), 4, 1)
        yield from ui.breathe(app)
        load(module)
    screen.fill(_BAR_X, _BAR_Y + 2, _BAR_WIDTH, 4, 1)
    yield from ui.breathe(app)
    return (yield from load("game.naval.result").run(app, setup, duel, sprites))
