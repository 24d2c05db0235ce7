"""Battaglia Navale from menu to rematch. Each stage is in RAM only while it runs."""

from __future__ import annotations

from game.naval.setup import Setup, unpack_setup
from game.pause import play
from lib.loader import load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from lib.hardware import Flow

_BATTLES = ("linked", "linked", "computer", "pass", "paper")  # By way to play.


def run(app: App, saved: bytes | None) -> Flow:
    return play(app, "game.naval.menu", _matches, saved and unpack_setup(saved))


def _matches(app: App, setup: Setup, saved: bytes | None) -> Flow:
    while True:
        try:
            if not saved:
                yield from app.visit("game.naval.prepare", setup)
            _forget("placing", "shuffle", "house_rules", "fleets")
            load("game.naval.battle")  # First, so that only one file is being compiled at a time.
            duel = yield from app.visit("game.naval.battle_" + _BATTLES[setup.mode], setup, saved)
        finally:
            _forget("battle", "view", "computer", "doubt")
        if not (yield from app.visit("game.naval.result", setup, duel)):
            return
        saved = duel = None


def _forget(*modules: str) -> None:
    for module in modules:
        unload("game.naval." + module)
