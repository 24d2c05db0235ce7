"""Starting a game with another handheld: the lot picks the dealer, who sends names and cards."""

from __future__ import annotations

from game import ui
from game.calling import draw_lot, reopen_line
from game.solar.setup import GAME, Setup
from game.solar.table import Table

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow

_RULES = bytes((GAME, 1, 0, 0))  # The dealer's options hold, so there is only one set of rules.


def run(app: App, setup: Setup, saved: bytes | None) -> Flow:
    """Returns the Table, dealt."""
    if saved:
        yield from reopen_line(app, setup.mode, saved)
    else:
        rules = app.say("say_linked_rules")
        yield from app.visit("game.lobby", setup.mode, _RULES, {_RULES: rules}.get)
    lot = yield from draw_lot(app, "say_dealing", None if saved else setup.pack())
    line = app.line
    assert line
    table = Table(line.link.logs)
    table.readers, table.dealer = lot.readers, lot.winner
    line.referee = table.update
    yield from ui.work(app, table.update)

    def ours_to_deal() -> bool:
        return not table.voyage and table.may_speak() and not line.link.recovering

    yield from line.await_partner(lambda: table.voyage or ours_to_deal(), app.say("say_dealing"))
    if not table.voyage:
        yield from app.visit("game.solar.dealing", setup, table)
    yield from ui.work(app, table.update)
    if saved and table.voyage and not table.voyage.winners:
        yield from line.await_partner(line.link.caught_up, app.say("say_catching_up"))
        yield from ui.work(app, table.update)
    guest_seat = max(table.guest_seat, 0)
    setup.seat = guest_seat if table.dealer else 1 - guest_seat
    setup.people = [int(seat == setup.seat) for seat in range(3)]
    return table
