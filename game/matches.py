"""Entering a match, pausing it and leaving it, the same in both games."""

from __future__ import annotations

from game import ui
from game.app import SOUND
from lib.loader import load, loaded, unload_since

if False:  # Only for annotations.
    from collections.abc import Callable
    from typing import Any

    from game.app import App
    from lib.hardware import Flow

CABLE, RADIO = 0, 1  # The first two ways to play any game.


class Leave(Exception):
    """Takes the player out of a match, from anywhere in it."""


class Saved(Leave):
    """Goes on to the first menu, where the match can be continued."""


def play(app: App, menu: str, match: Callable[..., Flow], setup: Any) -> Flow:
    """A game's menu, and its `match` for as long as that returns True for a rematch.

    `setup` is a saved match's, to continue it.
    """
    saved = app.store.match if setup else None
    while setup or (setup := (yield from app.visit(menu))):
        app.handheld.allow_reload(False)  # A PC that touches the drive must not restart a match.
        before = loaded()
        if setup.linked:
            load("game.line")  # One line carries every rematch.
        try:
            while (yield from match(app, setup, saved)):
                saved = None
            done = False
        except Leave as leaving:
            done = isinstance(leaving, Saved)
        if app.line:
            yield from load("game.parting").hang_up(app, app.line)
        unload_since(before)
        app.handheld.allow_reload(True)
        if done:
            return
        setup = saved = None


def sound_item(app: App) -> str:
    return "sound_off" if app.tunes.muted else "sound_on"


def switch_sound(app: App) -> None:
    app.tunes.muted = not app.tunes.muted
    app.remember(SOUND, 1 if app.tunes.muted else 2, app.handheld.settings.sound)
    app.tunes.play("start")
    if app.store.appends:
        app.store.checkpoint()


def pause(app: App, extra: str = "") -> Flow:
    """The menu behind a held B. True if the game's `extra` item was chosen."""
    chosen = 0
    while True:
        names = ["back"] + [extra] * bool(extra) + [sound_item(app), "save", "give_up"]
        chosen = yield from ui.menu(app, app.say("title_pause"), ui.items(app, names), chosen)
        name = names[chosen or 0]
        if name in ("back", extra):
            return name == extra
        if name == "save":
            if (yield from ui.ask(app, "ask_save")):
                app.store.checkpoint()
                raise Saved
        elif name != "give_up":
            switch_sound(app)
        elif (yield from ui.ask(app, "ask_give_up")):
            app.store.finish()
            if app.line:
                app.line.give_up()
            yield from ui.notice(app, app.say("say_you_gave_up"))
            raise Leave


def walk_away(app: App) -> Leave:
    """What to raise to leave a match for good."""
    if app.line:
        app.line.give_up()
    return Leave()
