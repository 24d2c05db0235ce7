"""The games on the drive: ours, and then every other folder of game/.

Nothing else outside a game's folder knows which games there are.
"""

from __future__ import annotations

from os import listdir

GAMES = ("naval", "solar")
# These come after the games on the menu. They start as games do, so the heap is whole after them.
PARTS = {"voyage": "naval/voyage", "puzzles": "naval/puzzle", "gallery": "gallery"}
# Any other folder of game/ is somebody's own.
BUILT_IN = GAMES + ("captain", "checks", "gallery", "home", "kit", "selftest", "ui", "umpire")
# Who continues a saved match, by its first bytes: the game's number, and then the way to play.
_SAVED_BY = ((b"\1\5", "naval/voyage"), (b"\1", "naval"), (b"\2", "solar"))


def own_games() -> list[str]:
    return [name for name in sorted(listdir("game")) if name not in BUILT_IN and _is_game(name)]


def own_files(ending: str) -> list[str]:
    """The paths in somebody's own games that end like this."""
    return [
        "game/" + folder + "/" + name
        for folder in own_games()
        for name in sorted(listdir("game/" + folder))
        if name.endswith(ending) and name[0] != "."
    ]


def is_own(folder: str) -> bool:
    return folder.partition("/")[0] not in BUILT_IN


def fault_of(folder: str) -> str:
    """Why a board cannot import somebody's own game: the name of a slip's words, or nothing."""
    if "." in folder:
        return "folder_dot"
    names, name = listdir("game"), folder.lower()
    return "name_taken" if name + ".py" in names or name + ".mpy" in names else ""


def saved_match(match: bytes | None) -> tuple[str, bytes] | None:
    """The folder whose match is saved, if it is on the drive, and the header that it saved."""
    if not match:
        return None
    for start, folder in _SAVED_BY:
        if match.startswith(start):
            return folder, match
    from game.kit.game_txt import match_prefix, number_of

    playable = [folder for folder in own_games() if not fault_of(folder)]
    for folder in playable:
        if match.startswith(prefix := match_prefix(folder)):
            return folder, match[len(prefix) :]
    # An older release saved only the number, so between two games with it there is no telling.
    owners = [folder for folder in playable if match[0] and number_of(folder) == match[0]]
    return (owners[0], match) if len(owners) == 1 else None


def _is_game(name: str) -> bool:
    if name[0] in "._" or name.endswith((".py", ".mpy", ".txt")):
        return False
    try:
        files = [file.lower() for file in listdir("game/" + name)]
    except OSError:  # It is no folder.
        return False
    return any(file.startswith(("main.", "game.")) for file in files)
