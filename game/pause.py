"""Entering a match, pausing it and leaving it, the same in both games."""

from __future__ import annotations

from game import ui
from game.app import SOUND
from lib.loader import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from lib.hardware import Flow

CABLE, RADIO = 0, 1  # The first two ways to play any game.


class Leave(Exception):
    """Takes the player from anywhere in a match back to the game's menu."""


def play(app: App, matches: Flow) -> Flow:
    """Run a match and its rematches. A PC that touches the drive must not restart them."""
    app.handheld.allow_reload(False)
    try:
        yield from matches
    except Leave:
        pass
    if app.line:
        app.line.wire.close()
        app.line = None
    unload("game.line", "lib.link", "lib.frames", "lib.lot", "hw.cable")
    app.handheld.allow_reload(True)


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
                raise Leave
        elif name != "give_up":
            switch_sound(app)
        elif (yield from ui.ask(app, "ask_give_up")):
            app.store.finish()
            if app.line:
                app.line.give_up()
            yield from ui.notice(app, app.say("say_you_gave_up"))
            yield from walk_away(app)


def walk_away(app: App) -> Flow:
    if app.line:
        app.line.give_up()
        yield from ui.wait(app, 600)  # Time for the news to get across.
    raise Leave


def hand_over(app: App, name: str, saved: bool = True) -> Flow:
    """Cover the screen until the next player holds the handheld."""
    while True:
        yield from ui.page(app, "", app.say("say_hand_over", name), app.say("hint_ready"))
        yield from ui.calm(app)
        if (yield from ui.answer()):
            return
        if saved:
            yield from pause(app)
        elif (yield from ui.ask(app, "ask_leave")):
            raise Leave
