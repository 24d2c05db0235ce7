"""Starting a game with another handheld: the lot picks the dealer, who sends names and cards."""

from __future__ import annotations

from game import ui
from game.line import reopen_line
from game.pause import walk_away
from game.solar.setup import GAME, Setup
from game.solar.table import Table
from lib.lot import Lot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from lib.hardware import Flow

_RULES = bytes((GAME, 1, 0, 0))  # The dealer's options hold, so there is only one set of rules.


def run(app: App, setup: Setup, saved: bytes | None) -> Flow:
    """Returns the Table, dealt."""
    if saved:
        line = yield from reopen_line(app, setup.mode, saved)
    else:
        rules = app.say("say_linked_rules")
        yield from app.visit("game.lobby", setup.mode, _RULES, {_RULES: rules}.get)
        line = app.line
    table = Table(line.link.logs)
    lot = Lot(line.link, table.readers, line.number, app.store)
    if not saved:
        lot.open()
        app.store.begin(setup.pack() + line.pack(), line.link.logs)
    line.referee = lot.update
    lot.update()  # A saved game may need nothing more from the partner.
    yield from line.await_partner(lambda: lot.winner is not None, app.say("say_dealing"))
    if not lot.honest:
        app.store.finish()
        yield from ui.notice(app, app.say("say_lot"))
        raise walk_away(app)
    table.dealer = lot.winner or 0
    line.referee = table.update
    yield from _read_on(app, table)

    def ours_to_deal() -> bool:
        return not table.voyage and table.may_speak() and not line.link.recovering

    yield from line.await_partner(lambda: table.voyage or ours_to_deal(), app.say("say_dealing"))
    if not table.voyage:
        yield from app.visit("game.solar.dealing", setup, table)
    yield from _read_on(app, table)
    if saved and table.voyage and not table.voyage.winners:
        yield from line.await_partner(line.link.caught_up, app.say("say_catching_up"))
        yield from _read_on(app, table)
    guest_seat = max(table.guest_seat, 0)
    setup.seat = guest_seat if table.dealer else 1 - guest_seat
    setup.people = [int(seat == setup.seat) for seat in range(3)]
    return table


def _read_on(app: App, table: Table) -> Flow:
    while table.update():
        yield from ui.breathe(app)
