"""Battaglia Navale from menu to rematch. Each stage is in RAM only while it runs."""

from __future__ import annotations

from game.matches import play
from game.naval.setup import Setup
from lib.loader import borrow

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow


def run(app: App, saved: bytes | None) -> Flow:
    setup = saved and borrow("game.naval.header").unpack_setup(saved)
    return play(app, "game.naval.menu", _match, setup)


def _match(app: App, setup: Setup, saved: bytes | None) -> Flow:
    """True for a rematch."""
    if not saved:
        yield from app.visit("game.naval.prepare", setup)
    duel, sprites = yield from _battle(app, setup, saved)
    return (yield from app.visit("game.naval.ending", setup, duel, sprites))


def _battle(app: App, setup: Setup, saved: bytes | None) -> Flow:
    """The battle's code stays in RAM for as long as `battle` does, and its opening's does not."""
    battle = yield from app.visit("game.naval.opening", setup, saved)
    yield from battle.run()
    return battle.duel, battle.sprites
