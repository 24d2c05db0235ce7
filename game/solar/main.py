"""Il Sistema Solare from menu to rematch. Each stage is in RAM only while it runs."""

from __future__ import annotations

from game.pause import play
from game.solar.setup import ONE_HANDHELD, Setup
from game.solar.table import Table
from lib.loader import unload
from lib.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from lib.hardware import Flow


def run(app: App, saved: bytes | None) -> Flow:
    return play(app, "game.solar.menu", _games, saved and Setup(saved))


def _games(app: App, setup: Setup, saved: bytes | None) -> Flow:
    while True:
        if not saved:
            setup.seed = app.handheld.random_bytes(8)
        if setup.mode == ONE_HANDHELD:
            table = yield from _deal_here(app, setup, saved)
        else:
            table = yield from app.visit("game.solar.linking", setup, saved)
        unload("game.classlist")
        try:
            yield from app.visit("game.solar.turns", setup, table, bool(saved))
        finally:
            unload("game.solar.flight", "game.solar.hand", "game.solar.computer")
        if not (yield from app.visit("game.solar.result", setup, table)):
            return
        setup.starter = (table.starter + 1) % 3  # Going first is worth a lot.
        saved = None


def _deal_here(app: App, setup: Setup, saved: bytes | None) -> Flow:
    if not saved:
        app.store.begin(setup.pack(), (Log(), Log()))
    table = Table(app.store.logs)
    while True:
        while table.update():
            app.busy = True
            yield
        if table.voyage:
            return table
        yield from app.visit("game.solar.dealing", setup, table)
