"""Battaglia Navale. The umpire conducts it, through hooks.py."""

from __future__ import annotations

from game.naval.hooks import Naval
from game.umpire import Umpire

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow


def run(app: App, saved: bytes | None) -> Flow[None]:
    return Umpire(app, Naval(app)).run(saved)
