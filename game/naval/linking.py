"""The umpire's lot alone, for programs that conduct a match themselves."""

from __future__ import annotations

from game.naval.hooks import Naval
from game.umpire import Umpire

if False:  # Only for annotations.
    from game.app import App
    from game.naval.setup import Setup
    from game.roles import Book
    from lib.hardware import Flow


def run(app: App, setup: Setup, saved: bytes | None) -> Flow[Book]:
    """Returns the LinkedDuel."""
    return Umpire(app, Naval(app, setup)).open(saved)
