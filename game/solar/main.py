"""Il Sistema Solare from menu to rematch. Each stage is in RAM only while it runs."""

from __future__ import annotations

from game import ui
from game.matches import play
from game.solar.setup import Setup
from game.solar.table import Table
from lib.loader import borrow
from lib.log import Log

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow


def run(app: App, saved: bytes | None) -> Flow:
    return play(app, "game.solar.menu", _match, saved and Setup(saved))


def _match(app: App, setup: Setup, saved: bytes | None) -> Flow:
    """True for a rematch."""
    if not saved:
        setup.seed = app.handheld.random_bytes(8)
    if setup.linked:
        table = yield from app.visit("game.solar.linking", setup, saved)
    else:
        table = yield from _deal_here(app, setup, saved)
    yield from app.visit("game.solar.turns", setup, table, bool(saved))
    if app.line:
        yield from borrow("game.parting").settle(app, app.line, lambda: True)
    setup.starter = (table.starter + 1) % 3  # Going first is worth a lot, so it goes round.
    return (yield from app.visit("game.solar.result", setup, table))


def _deal_here(app: App, setup: Setup, saved: bytes | None) -> Flow:
    if not saved:
        app.store.begin(setup.pack(), (Log(), Log()))
    table = Table(app.store.logs)
    while True:
        yield from ui.work(app, table.update)
        if table.voyage:
            return table
        yield from app.visit("game.solar.dealing", setup, table)
