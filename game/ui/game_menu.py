"""The first menu of a game."""

from __future__ import annotations

from game import ui
from game.ui.picture_menu import PictureMenu

if False:  # Only for annotations.
    from collections.abc import Callable
    from typing import TypeVar

    from game.kit import Kit
    from lib.hardware import Flow

    Setup = TypeVar("Setup")

LEVELS = ["easy", "medium", "hard"]


def first_menu(
    app: Kit, heading: str, names: list[str], open_item: Callable[..., Flow[Setup | None]]
) -> Flow[Setup | None]:
    """`open_item` may change a name in `names`, for an item that is switched on and off."""
    chosen: int | None = 0
    while True:
        offered = [name for name in names if name != "radio" or app.handheld.has_radio()]
        chosen = yield from PictureMenu(app, offered).choose(heading, chosen or 0)
        if chosen is None:
            return None
        if offered[chosen] == "help":
            yield from show_help(app)
            continue
        setup = yield from open_item(app, offered[chosen])
        # There is room for one saved match only.
        if setup and (not app.store.match or (yield from ui.ask(app, "ask_replace"))):
            return setup


def show_help(app: Kit, part: str = "") -> Flow[None]:
    from game.ui import help

    return help.run(app, part)
