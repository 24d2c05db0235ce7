"""Tells the slips in edited files, a page each. The game goes on, unless one of them bites."""

from __future__ import annotations

from game import ui
from game.checks.files import slips_in
from game.checks.slip_page import show_slip
from lib.loader import Stage
from lib.slips import Slip, explain
from lib.texts import LANGUAGES

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow

_MOST_IN_A_FILE = 5


def all_clean(app: Kit, paths: list[str]) -> Flow[bool]:
    app.wants_restart = True
    clean = True
    for path in paths:
        yield from ui.page(app, "", explain(LANGUAGES[app.language], "checking"), "")
        for slip in _first_slips(app, path):
            clean = False
            if not (yield from show_slip(app, slip)):
                return False
    return clean


def _first_slips(app: Kit, path: str) -> list[Slip]:
    slips = []
    with Stage():  # A small heap cannot hold every file's reader at once.
        try:
            for slip in slips_in(path, app.screen):
                slips.append(slip)
                if len(slips) == _MOST_IN_A_FILE:
                    break
        except MemoryError:  # The game may well play all the same.
            slips.append(Slip(path, 1, "unchecked"))
    return slips
