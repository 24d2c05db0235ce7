"""Battaglia Navale. The umpire conducts it through hooks.py, and its voyage through voyage/."""

from __future__ import annotations

from game.naval.setup import VOYAGE, SetSail
from game.umpire import Umpire
from lib.loader import Stage

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow


def run(app: App, saved: bytes | None) -> Flow[None]:
    sailing = bool(saved and saved[1] == VOYAGE)
    while True:
        try:
            with Stage():
                if not (yield from _part(app, saved, sailing)):
                    return
        except SetSail:
            pass
        sailing, saved = not sailing, None


def _part(app: App, saved: bytes | None, sailing: bool) -> Flow[bool | None]:
    """True if the other part is to follow."""
    if sailing:
        from game.naval.voyage.hooks import sail

        return sail(app, saved)
    from game.naval.hooks import Naval

    return Umpire(app, Naval(app)).run(saved)
