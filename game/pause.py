"""Entering a match, pausing it and leaving it, the same in both games."""

from __future__ import annotations

from game import ui
from game.app import SOUND
from lib.loader import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from lib.hardware import Flow

CABLE, RADIO = 0, 1  # The first two ways to play any game.


class Leave(Exception):
    """Takes the player out of a match, from anywhere in it."""


class Saved(Leave):
    """Goes on to the first menu, where the match can be continued."""


def play(app: App, menu: str, matches: Callable[..., Flow], setup: object) -> Flow:
    """A game's menu and its matches in turn. `setup` is a saved match's, to continue it."""
    saved = app.store.match if setup else None
    while setup or (setup := (yield from app.visit(menu))):
        app.handheld.allow_reload(False)  # A PC that touches the drive must not restart a match.
        try:
            yield from matches(app, setup, saved)
            done = False
        except Leave as leaving:
            done = isinstance(leaving, Saved)
        if app.line:
            yield from app.line.hang_up()
        unload("game.line", "lib.link", "lib.frames", "lib.lot", "hw.cable")
        app.handheld.allow_reload(True)
        if done:
            return
        setup = saved = None


def may_begin(app: App) -> Flow:
    """There is room for one saved match only."""
    return not app.store.match or (yield from ui.ask(app, "ask_replace"))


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


def hand_over(app: App, name: str, saved: bool = True) -> Flow:
    """Cover the screen until the next player holds the handheld."""
    while True:
        yield from ui.page(app, "", app.say("say_hand_over", name), "")
        yield from ui.calm(app)
        app.screen.text(app.say("hint_ready"), 0, 56, 128, False, True)
        if (yield from ui.answer()):
            return
        if saved:
            yield from pause(app)
        elif (yield from ui.ask(app, "ask_leave")):
            raise Leave
