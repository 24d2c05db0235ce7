"""The first menu of either game."""

from __future__ import annotations

from game import ui

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from lib.hardware import Flow

LEVELS = ["easy", "medium", "hard"]


def choose_match(app: App, title: str, names: list[str], open_item: Callable[..., Flow]) -> Flow:
    """The first setup that `open_item(app, name)` returns, or None to leave the game."""
    names = [name for name in names if name != "radio" or app.handheld.has_radio()]
    chosen = 0
    while True:
        chosen = yield from ui.menu(app, app.say(title), ui.items(app, names), chosen)
        if chosen is None:
            return None
        if names[chosen] == "help":
            yield from app.visit("game.help")
            continue
        setup = yield from open_item(app, names[chosen])
        # There is room for one saved match only.
        if setup and (not app.store.match or (yield from ui.ask(app, "ask_replace"))):
            return setup
