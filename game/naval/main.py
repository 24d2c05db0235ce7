"""Battaglia Navale. The umpire conducts it through hooks.py, and the voyage through its own."""

from __future__ import annotations

from game.naval.hooks import Naval
from game.naval.setup import VOYAGE, SetSail
from game.umpire import Umpire

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow


def run(app: App, saved: bytes | None) -> Flow[None]:
    if not (saved and saved[1] == VOYAGE):
        try:
            return (yield from Umpire(app, Naval(app)).run(saved))
        except SetSail:
            saved = None
    from game.naval.voyage.hooks import sail

    yield from sail(app, saved)
