"""The umpire's lobby alone, for programs that conduct a match themselves."""

from __future__ import annotations

from game.naval.hooks import Naval
from game.umpire import Umpire

if False:  # Only for annotations.
    from game.app import App
    from game.naval.setup import Setup
    from lib.hardware import Flow


def run(app: App, setup: Setup) -> Flow[None]:
    yield from Umpire(app, Naval(app, setup)).meet()
