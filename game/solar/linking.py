"""The umpire's lobby and lot, and the deal, for programs that conduct a match themselves."""

from __future__ import annotations

from game.solar.hooks import Solar
from game.solar.seating import deal
from game.solar.table import Table
from game.umpire import Umpire, attend

if False:  # Only for annotations.
    from game.app import App
    from game.solar.setup import Setup
    from lib.hardware import Flow


def run(app: App, setup: Setup, saved: bytes | None) -> Flow[Table]:
    """Returns the Table, dealt."""
    umpire = Umpire(app, Solar(app, setup))
    if not saved:
        yield from umpire.meet()
    table = yield from umpire.open(saved)
    assert app.line and isinstance(table, Table)
    yield from attend(app, table, lambda: deal(app, setup, table))
    yield from app.line.await_partner(lambda: table.voyage)  # Tells of a partner who gave up.
    return table
