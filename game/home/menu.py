"""What follows the title: a check of edited files, and the menu of games."""

from __future__ import annotations

from game import ui
from game.kit import BUILT_IN
from lib.loader import Stage

if False:  # Only for annotations.
    from game.home.game_list import Game
    from game.kit import Kit
    from lib.hardware import Flow

# These start as games do, so the heap is whole again after them.
_PARTS = {"voyage": "naval/voyage", "puzzles": "naval/puzzle", "gallery": "gallery"}
_EXTRAS = ["voyage", "puzzles", "captain", "gallery", "options"]
_MISSION = b"\x01\x05"  # How the voyage's saved match begins.


def check_edits(app: Kit) -> Flow[bool]:
    """True if there were any. Checking them takes heap that only a restart gives back."""
    with Stage():
        from game.home.edits import edited_files

        if paths := edited_files():
            from game.checks.main import run

            yield from run(app, paths)
    return bool(paths)


def choose(
    app: Kit, shelf: list[Game], saved: tuple[Game, bytes] | None
) -> Flow[tuple[str, bytes | None] | None]:
    """A folder to enter, if any, and the match to continue there. None for B."""
    offered = [saved[0]] + shelf if saved else shelf
    while True:
        chosen = yield from _menu(app, offered, continuing=bool(saved))
        if chosen is None:
            return None
        if chosen >= len(offered):
            return (yield from _extra(app, _EXTRAS[chosen - len(offered)])), None
        if (yield from offered[chosen].runs(app)):
            return continued(*saved) if saved and not chosen else (offered[chosen].folder, None)


def continued(game: Game, header: bytes) -> tuple[str, bytes | None]:
    is_mission = game.folder == "naval" and header.startswith(_MISSION)
    return _PARTS["voyage"] if is_mission else game.folder, header


def _extra(app: Kit, name: str) -> Flow[str]:
    """Returns a folder to enter, or nothing."""
    if name == "captain":
        from game.captain import menu

        yield from menu.run(app)
    elif name == "options":
        from game.home import options

        yield from options.run(app)
    return _PARTS.get(name, "")


def _menu(app: Kit, offered: list[Game], continuing: bool) -> Flow[int | None]:
    from game.ui.picture_menu import PictureMenu

    names = [game.folder for game in offered] + _EXTRAS
    labels = [game.label(app) for game in offered] + ui.items(app, _EXTRAS)
    if continuing:
        names[0], labels[0] = "continue", app.say("item_continue")
    menu = PictureMenu(app, names)
    for game in offered:
        if game.folder not in BUILT_IN:
            menu.add_game(game.folder)
    return (yield from menu.choose(app.say("title_home"), labels=labels))
