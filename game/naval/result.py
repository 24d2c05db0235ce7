"""The umpire's result alone, for programs that conduct a match themselves."""

from __future__ import annotations

from game.naval.hooks import Naval
from game.umpire import Umpire

if False:  # Only for annotations.
    from game.app import App
    from game.naval.duel import Duel
    from game.naval.setup import Setup
    from lib.hardware import Flow


def run(app: App, setup: Setup, duel: Duel) -> Flow[bool]:
    """True for a rematch."""
    return Umpire(app, Naval(app, setup), duel).close()
