"""For games that conduct their own matches. It is less work to leave that to umpire.py."""

from __future__ import annotations

from game.hooks import CABLE, RADIO
from game.pause import Leave, Saved, pause, sound_item, switch_sound, walk_away
from game.umpire import sit_down

if False:  # Only for annotations.
    from collections.abc import Callable
    from typing import Any

    from game.app import App
    from lib.hardware import Flow

__all__ = [
    "CABLE",
    "RADIO",
    "Leave",
    "Saved",
    "pause",
    "play",
    "sound_item",
    "switch_sound",
    "walk_away",
]


def play(app: App, menu: str, match: Callable[..., Flow[bool]], setup: Any) -> Flow[None]:
    """A game's menu module, and its `match` for as long as that returns True for a rematch.

    `setup` is a saved match's, to continue it.
    """

    def one_match(saved: bytes | None) -> Flow[bool]:
        return match(app, setup, saved)

    saved = app.store.match if setup else None
    while setup or (setup := (yield from app.visit(menu))):
        if (yield from sit_down(app, setup.linked, one_match, saved)):
            return
        setup = saved = None
