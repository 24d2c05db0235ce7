"""What follows the title: the menu of games."""

from __future__ import annotations

from game import ui
from game.home.game_list import GAMES, PARTS, fault_of, is_own, own_games, saved_match
from game.home.notes import drop_malformed
from game.ui.picture_menu import PictureMenu
from lib.texts import LANGUAGES

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow

    # A folder to enter, if any; the match to continue there; and whether it is somebody's own.
    Choice = tuple[str, bytes | None, bool]

_EXTRAS = ["voyage", "puzzles", "captain", "gallery", "options"]


def choose(app: Kit, carry_on: bool) -> Flow[Choice | None]:
    """None for B. With `carry_on`, the saved match is chosen at once."""
    drop_malformed(app.store.notes)
    saved = saved_match(app.store.match)
    games = list(GAMES) + own_games()
    while True:
        chosen = 0 if carry_on and saved else (yield from _menu(app, games, bool(saved)))
        carry_on = False
        if chosen is None:
            return None
        at = chosen - 1 if saved else chosen
        if at >= len(games):
            return (yield from _extra(app, _EXTRAS[at - len(games)])), None, False
        folder, header = saved if saved and at < 0 else (games[at], None)
        if not is_own(folder) or (yield from can_run(app, folder)):
            return folder, header, is_own(folder)


def _menu(app: Kit, games: list[str], is_saved: bool) -> Flow[int | None]:
    first = ["continue"] if is_saved else []
    menu = PictureMenu(app, first + games + _EXTRAS)
    labels = ui.items(app, first + list(GAMES))
    for folder in games[len(GAMES) :]:
        from game.kit.game_txt import name_of

        menu.add_game(folder)
        labels.append(name_of(folder, app.language))
    return menu.choose(app.say("title_home"), labels=labels + ui.items(app, _EXTRAS))


def _extra(app: Kit, name: str) -> Flow[str]:
    """Returns a folder to enter, or nothing."""
    if name == "captain":
        from game.captain import menu

        yield from menu.run(app)
    elif name == "options":
        from game.home import options

        yield from options.run(app)
    return PARTS.get(name, "")


def can_run(app: Kit, folder: str) -> Flow[bool]:
    """Tell of any slip that would stop somebody's own game."""
    from game.checks.forgotten_yield import forgotten_yield

    if fault := fault_of(folder):
        from game.checks.slip_page import wrapped
        from lib.slips import explain

        words = "\n".join(wrapped(app.screen, explain(LANGUAGES[app.language], fault, folder)))
    elif slip := forgotten_yield("game/" + folder):
        words = app.say("say_yield_from", *slip)
    else:
        return True
    yield from ui.notice(app, words)
    return False
