"""From power-on to the choice of a game."""

from __future__ import annotations

from game import ui
from game.kit import LANGUAGE
from lib.keys import B
from lib.loader import Stage
from lib.store import RESTARTED

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow


def choose_game(app: Kit, welcome: bool) -> Flow[tuple[str, bytes | None]]:
    """A game's folder, and any match to continue. After the options or a check, no folder."""
    carry_on = welcome and (yield from _welcome(app))
    from game.home import menu  # Only now, so that the title need not wait for it.

    if welcome and not carry_on and (yield from menu.check_edits(app)):
        return "", None
    from game.home.game_list import games, saved_match
    from game.home.notes import drop_malformed

    drop_malformed(app.store.notes)
    shelf = games()
    saved = saved_match(shelf, app.store.match)
    if carry_on and saved and (yield from saved[0].runs(app)):
        return menu.continued(*saved)
    if not app.recall(LANGUAGE, app.handheld.settings.language):
        yield from _ask_language(app)  # The handheld was reset for the next class.
    while not (choice := (yield from menu.choose(app, shelf, saved))):
        yield from _title(app)
    return choice


def _can_continue(app: Kit) -> bool:
    from game.home.game_list import (  # With no match, the title need not wait for it.
        games,
        saved_match,
    )

    return saved_match(games(), app.store.match) is not None


def _welcome(app: Kit) -> Flow[bool]:
    """True if a saved match is to be continued."""
    settings = app.handheld.settings
    app.keys.drop()
    if app.keys.down & 1 << B:
        yield from app.enter("selftest")
    if settings.complaints:
        from game.home import wrong_settings

        yield from wrong_settings.run(app)
    if not app.recall(LANGUAGE, settings.language):
        yield from _ask_language(app)
    carry_on = False
    if app.store.match and _can_continue(app):
        carry_on = yield from ui.notice(app, app.say("say_continue"), "hint_continue")
    else:
        yield from _title(app)
    if app.store.notes.get(RESTARTED):  # Somebody has pressed a key, so it is not looping.
        app.store.note(RESTARTED, b"")
        app.store.checkpoint()
    return carry_on


def _ask_language(app: Kit) -> Flow[None]:
    chosen = None
    while chosen is None:
        yield from ui.page(app, "Lingua / Language", "", "↑↓  Ⓐ OK")
        chosen = yield from ui.choose(app, ["Italiano", "English"], x=36, row=3)
    app.remember(LANGUAGE, chosen + 1, app.handheld.settings.language)
    app.store.checkpoint()
    app.apply_choices()


def _title(app: Kit) -> Flow[None]:
    with Stage():
        from game.home import title

        yield from title.run(app)
