"""The first menu of a game."""

from __future__ import annotations

from game import ui

if False:  # Only for annotations.
    from collections.abc import Callable
    from typing import TypeVar

    from game.kit import Kit
    from lib.hardware import Flow

    Setup = TypeVar("Setup")

LEVELS = ["easy", "medium", "hard"]


def choose_match(
    app: Kit, title: str, names: list[str], open_item: Callable[..., Flow[Setup | None]]
) -> Flow[Setup | None]:
    """The first setup that `open_item(app, name)` returns, or None to leave the game."""
    return first_menu(app, app.say(title), names, open_item)


def first_menu(
    app: Kit, heading: str, names: list[str], open_item: Callable[..., Flow[Setup | None]]
) -> Flow[Setup | None]:
    names = [name for name in names if name != "radio" or app.handheld.has_radio()]
    chosen: int | None = 0
    while True:
        chosen = yield from ui.menu(app, heading, ui.items(app, names), chosen or 0)
        if chosen is None:
            return None
        if names[chosen] == "help":
            from game import help

            yield from help.run(app)
            continue
        setup = yield from open_item(app, names[chosen])
        # There is room for one saved match only.
        if setup and (not app.store.match or (yield from ui.ask(app, "ask_replace"))):
            return setup
