"""The games on the drive: those in games.py, then every other folder of game/."""

from __future__ import annotations

from os import listdir

from game import ui
from game.games import GAMES
from game.kit import BUILT_IN
from lib.texts import LANGUAGES

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow

    Fault = tuple[str, tuple[object, ...]]  # The name of a slip's words, and what fills them.


class Game:
    def __init__(self, folder: str, listed: bool) -> None:
        self.folder = folder
        self.listed = listed  # Whether it has a line in games.py, and its name among the texts.
        self.fault: Fault | None = None  # Why it cannot be played.

    def label(self, app: Kit) -> str:
        if self.listed:
            return app.say("item_" + self.folder)
        from game.kit.game_txt import read_game_txt

        names = read_game_txt(self.folder)
        return names.get("name_" + LANGUAGES[app.language]) or names.get("name") or self.folder

    def runs(self, app: Kit) -> Flow[bool]:
        """Tell of any slip in somebody's own game. False if it cannot be played like that."""
        if self.fault:
            from game.checks.slip_page import wrapped
            from lib.slips import explain

            why, values = self.fault
            words = explain(LANGUAGES[app.language], why, *values)
            yield from ui.notice(app, "\n".join(wrapped(app.screen, words)))
            return False
        if self.folder in BUILT_IN:
            return True
        from game.checks.forgotten_yield import forgotten_yield

        if slip := forgotten_yield("game/" + self.folder):
            # A game in games.py may do something unusual on purpose, so it is only warned.
            return (yield from ui.notice(app, app.say("say_yield_from", *slip))) and self.listed
        return True


def games() -> list[Game]:
    shelf = [Game(folder, listed=True) for _, folder in GAMES]
    known = [game.folder for game in shelf] + list(BUILT_IN)
    names = sorted(listdir("game"))
    for name in names:
        if name not in known and _is_game(name):
            game = Game(name, listed=False)
            if "." in name:
                game.fault = "folder_dot", (name,)
            elif name.lower() + ".py" in names or name.lower() + ".mpy" in names:
                game.fault = "name_taken", (name,)
            shelf.append(game)
    return shelf


def saved_match(shelf: list[Game], match: bytes | None) -> tuple[Game, bytes] | None:
    """The game whose match is saved, if it is on the shelf, and the header that it saved."""
    if not match:
        return None
    playable = [game for game in shelf if not game.fault]
    if match[0] in (1, 2):
        owners = [game for game in playable if game.folder == BUILT_IN[match[0] - 1]]
        return (owners[0], match) if owners else None
    from game.kit.game_txt import match_prefix, number_of

    for game in playable:
        if match.startswith(prefix := match_prefix(game.folder)):
            return game, match[len(prefix) :]
    # An older release saved only the number, so between two games with it there is no telling.
    owners = [game for game in playable if match[0] and number_of(game.folder) == match[0]]
    return (owners[0], match) if len(owners) == 1 else None


def _is_game(name: str) -> bool:
    if name[0] in "._" or name.endswith((".py", ".mpy", ".txt")):
        return False
    try:
        files = [file.lower() for file in listdir("game/" + name)]
    except OSError:  # It is no folder.
        return False
    return any(file.startswith(("main.", "game.")) for file in files)
