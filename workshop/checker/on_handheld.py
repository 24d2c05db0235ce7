"""The code.py of the handheld that checks. It is given `fleets`, and leaves `found`.

The web page imports it, on MicroPython.
"""

import sys

if False:  # Only for annotations.
    from collections.abc import Iterator

    from lib.slips import Slip

    fleets: list[object] = []


class _NoPanel:
    group: list[object] = []


def _slips() -> "Iterator[Slip]":
    from game.checks.files import slips_in
    from game.home.edits import edited_files
    from hw.display.font import read_fonts
    from hw.display.screen import Screen
    from lib.slips import Slip
    from workshop.checker.winning import mission_slips

    try:
        screen = Screen(_NoPanel(), read_fonts())  # type: ignore[arg-type]
        for path in edited_files():
            yield from slips_in(path, screen, thorough=True)
            if path.endswith("voyage/missions.txt"):
                yield from mission_slips()
        yield from _games()
    except Slip as slip:
        yield slip


def _games() -> "Iterator[Slip]":
    from game.checks.forgotten_yield import forgotten_yield
    from game.home.game_list import fault_of, own_games
    from lib.lines import exists
    from lib.slips import Slip

    for name in own_games():
        folder = "game/" + name
        if fault := fault_of(name):
            yield Slip(folder + "/main.py", 1, fault, name)
        if not (exists(folder + "/main.py") or exists(folder + "/main.mpy")):
            yield Slip(folder + "/main.py", 1, "no_main")
        if slip := forgotten_yield(folder):
            yield Slip(folder + "/" + slip[0], slip[1], "yield_from", slip[2])


def slips_with(fleets: list[object]) -> "list[Slip]":
    from game import naval

    module = type("fleets", (), {"FLEETS": fleets})  # In place of running fleets.py.
    sys.modules["game.naval.fleets"] = naval.fleets = module  # type: ignore[assignment, attr-defined]
    return list(_slips())


if __name__ == "__main__":
    found = slips_with(fleets)
