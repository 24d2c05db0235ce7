"""The start of a battle alone, for programs that conduct a match themselves."""

from __future__ import annotations

from game.naval.duel import Duel
from game.naval.hooks import Naval
from game.naval.stations import toss_up
from game.umpire import Umpire, attend

if False:  # Only for annotations.
    from game.app import App
    from game.naval.battle import Battle
    from game.naval.setup import Setup
    from lib.hardware import Flow


def run(app: App, setup: Setup, saved: bytes | None) -> Flow[Battle]:
    """Returns the Battle, whose run() the umpire attends."""
    duel = yield from Umpire(app, Naval(app, setup)).open(saved)
    assert isinstance(duel, Duel)
    battle = yield from toss_up(app, setup, duel)
    screens = battle.run
    battle.run = lambda: attend(app, duel, screens)  # type: ignore[method-assign]
    return battle
