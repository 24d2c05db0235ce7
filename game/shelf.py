"""The games on the drive: those in games.py, then every other folder of game/."""

from __future__ import annotations

from os import listdir

from game import ui
from game.games import GAMES
from game.kit import BUILT_IN
from game.texts import LANGUAGES
from lib.entries import entries

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow

    Fault = tuple[str, tuple[object, ...]]  # The name of a text, and what fills its blanks.

_OWN_NUMBERS = range(3, 16)


class Game:
    def __init__(self, number: int, folder: str, listed: bool) -> None:
        self.number = number
        self.folder = folder
        self.listed = listed  # Whether it has a line in games.py, and its name among the texts.
        self.names: dict[str, str] = {}
        self.fault: Fault | None = None  # Why it cannot be played.

    def label(self, app: Kit) -> str:
        if self.listed:
            return app.say("item_" + self.folder)
        in_language = self.names.get("name_" + LANGUAGES[app.language])
        return in_language or self.names.get("name") or self.folder

    def runs(self, app: Kit) -> Flow[bool]:
        """Tell of any slip in somebody's own game. False if it cannot be played like that."""
        fault = self.fault
        if not (fault or self.folder in BUILT_IN):
            from game.proofread import forgotten_yield

            if slip := forgotten_yield("game/" + self.folder):
                fault = "say_yield_from", slip
        if not fault:
            return True
        # A game in games.py may do something unusual on purpose, so it is only warned.
        return (yield from tell(app, fault)) and self.listed


def tell(app: Kit, fault: Fault) -> Flow[bool]:
    name, values = fault
    return ui.notice(app, app.say(name, *values))


def games() -> list[Game]:
    shelf = [Game(number, folder, listed=True) for number, folder in GAMES]
    known = [game.folder for game in shelf] + list(BUILT_IN)
    for name in sorted(listdir("game")):
        if name not in known and _is_game(name):
            shelf.append(_from_folder(name))
    for game in shelf:
        rivals = [other for other in shelf if other.number == game.number and other is not game]
        if rivals and not (game.listed or game.fault):
            game.fault = _clash(rivals[0], game)
    return shelf


def clashes(shelf: list[Game]) -> list[Fault]:
    """One for each game whose number an earlier one has."""
    found = []
    first: dict[int, Game] = {}
    for game in shelf:
        if game.number and first.setdefault(game.number, game) is not game:
            found.append(_clash(first[game.number], game))
    return found


def _clash(one: Game, other: Game) -> Fault:
    return "say_same_number", (one.folder, other.folder, one.number)


def _is_game(name: str) -> bool:
    if name[0] in "._" or name.endswith((".py", ".mpy", ".txt")):
        return False
    try:
        files = [file.lower() for file in listdir("game/" + name)]
    except OSError:  # It is no folder.
        return False
    return any(file.startswith(("main.", "game.")) for file in files)


def _from_folder(folder: str) -> Game:
    game, path = Game(0, folder, listed=False), "game/" + folder + "/game.txt"
    try:
        game.names = {name: " ".join(lines) for name, _, lines in entries(path)}
        game.number = int(game.names.get("number", ""))
    except (OSError, ValueError):
        pass
    if "." in folder:
        game.number, game.fault = 0, ("say_folder_dot", (folder,))
    elif game.number not in _OWN_NUMBERS and game.number not in dict(GAMES):
        game.number, game.fault = 0, ("say_no_number", (folder,))
    return game
