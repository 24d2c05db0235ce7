"""From power-on to the choice of a game."""

from __future__ import annotations

from game import ui
from game.app import LANGUAGE
from game.games import GAMES
from game.sprites import load_sprites
from lib.keys import B
from lib.store import RESTARTED

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow


def run(app: App, just_switched_on: bool) -> Flow:
    """Returns a game's folder, and its saved match if that is to be continued."""
    if just_switched_on:
        carry_on = yield from _welcome(app)
        if app.store.notes.get(RESTARTED):  # Somebody has pressed a key, so it is not looping.
            app.store.note(RESTARTED, b"")
            app.store.checkpoint()
        if carry_on:
            return _saved_game(app), app.store.match
    while True:
        folders = [folder for _, folder in GAMES]
        saved = _saved_game(app)
        names = ["continue"] * bool(saved) + folders + ["options"]
        chosen = yield from ui.menu(app, app.say("title_home"), ui.items(app, names))
        if chosen is None:
            yield from _title(app)
        elif names[chosen] == "continue":
            return saved, app.store.match
        elif names[chosen] == "options":
            yield from app.visit("game.options")
        else:
            return names[chosen], None
        if not app.recall(LANGUAGE, app.handheld.settings.language):
            yield from _ask_language(app)  # The handheld was reset for the next class.


def _saved_game(app: App) -> str | None:
    return dict(GAMES).get(app.store.match[0]) if app.store.match else None


def _welcome(app: App) -> Flow:
    """True if a saved match is to be continued."""
    settings = app.handheld.settings
    app.keys.drop()
    if app.keys.down & 1 << B:
        yield from app.enter("selftest")
    if not app.recall(LANGUAGE, settings.language):
        yield from _ask_language(app)
    for complaint in settings.complaints:
        if complaint.lower().endswith(".txt"):
            yield from ui.notice(app, app.say("say_rename"))
        else:
            yield from ui.notice(app, app.say("say_setting", complaint.replace(" = ", "\n= ")))
    if _saved_game(app):
        return (yield from ui.notice(app, app.say("say_continue"), "hint_continue"))
    yield from _title(app)
    return False


def _ask_language(app: App) -> Flow:
    chosen = None
    while chosen is None:
        yield from ui.page(app, "Lingua / Language", "", "↑↓  Ⓐ OK")
        chosen = yield from ui.choose(app, ["Italiano", "English"], 0, 36, 3)
    app.remember(LANGUAGE, chosen + 1, app.handheld.settings.language)
    app.store.checkpoint()
    app.apply_choices()


def _title(app: App) -> Flow:
    screen = app.screen
    ship = load_sprites(screen, "game", "title")["title_ship"]
    screen.fill(0, 0, 128, 64, 0)
    screen.text("BATTAGLIA NAVALE", 0, 0, 128, True, True)
    screen.stamp(ship, (128 - ship.width) // 2, 20)
    screen.text(app.say("hint_start"), 0, 56, 128, False, True)
    ui.appear(app)
    app.tunes.play("title")
    yield from ui.answer()
