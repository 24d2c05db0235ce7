"""The code.py of the handheld that checks. It is given `tables`, and leaves `found`.

The web page imports it, on MicroPython.
"""

import sys

if False:  # Only for annotations.
    from collections.abc import Iterator

    from lib.slips import Slip

    tables: list[tuple[str, str, list[object]]] = []


class _NoPanel:
    group: list[object] = []


def _slips() -> "Iterator[Slip]":
    from game.checks.files import slips_in
    from game.home.edits import edited_files
    from hw.display.font import read_fonts
    from hw.display.screen import Screen
    from lib.slips import Slip

    try:
        screen = Screen(_NoPanel(), read_fonts())  # type: ignore[arg-type]
        for path in edited_files():
            yield from slips_in(path, screen, thorough=True)
        yield from _games()
    except Slip as slip:
        yield slip


def _games() -> "Iterator[Slip]":
    from game.checks.forgotten_yield import forgotten_yield
    from game.games import GAMES
    from game.home.game_list import games
    from game.kit import BUILT_IN
    from game.optional import exists
    from lib.entries import lines_of
    from lib.slips import Slip

    kinds = [list(map(type, row)) if isinstance(row, (tuple, list)) else [] for row in GAMES]
    if any(each != [int, str] for each in kinds):
        starts = [line.startswith("GAMES") for line in lines_of("game/games.py")]
        raise Slip("game/games.py", starts.index(True) + 1, "game_row")
    for game in games():
        folder = "game/" + game.folder
        if game.fault:
            why, values = game.fault
            yield Slip(folder + "/main.py", 1, why, *values)
        if game.folder in BUILT_IN:
            continue
        if not (exists(folder + "/main.py") or exists(folder + "/main.mpy")):
            yield Slip(folder + "/main.py", 1, "no_main")
        if slip := forgotten_yield(folder):
            yield Slip(folder + "/" + slip[0], slip[1], "yield_from", slip[2])


def slips_with(tables: "list[tuple[str, str, list[object]]]") -> "list[Slip]":
    for path, name, rows in tables:  # In place of running their files.
        module = path[: -len(".py")].replace("/", ".")
        package, _, last = module.rpartition(".")
        sys.modules[module] = type(module, (), {name: rows})  # type: ignore[assignment]
        setattr(__import__(package, None, None, ["*"]), last, sys.modules[module])
    return list(_slips())


if __name__ == "__main__":
    found = slips_with(tables)
