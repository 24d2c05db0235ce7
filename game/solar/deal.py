"""Before the first turn: the deal is made or awaited, and each player takes a seat."""

from __future__ import annotations

from game import ui
from game.pause import pause
from lib.keys import B
from lib.loader import Stage

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.solar.replay import Table
    from game.solar.setup import Setup
    from lib.hardware import Flow


def deal(app: App, setup: Setup, table: Table) -> Flow[None]:
    """Deal, or wait for the partner to; then take our seat."""
    while not table.voyage:
        if table.may_speak():
            yield from _deal_here(app, setup, table)
            yield from ui.work(app, table.update)
        else:
            body = app.say("say_dealing")
            yield from _wait_for(app, lambda: table.voyage or table.may_speak(), body)
    if setup.linked:
        guest_seat = max(table.guest_seat, 0)
        setup.seat = guest_seat if table.dealer else 1 - guest_seat
        setup.people = [int(seat == setup.seat) for seat in range(3)]


def _deal_here(app: App, setup: Setup, table: Table) -> Flow[None]:
    yield from ui.page(app, "", app.say("say_dealing"), "")
    with Stage():
        from game.solar import dealing

        yield from dealing.run(app, setup, table)


def _wait_for(app: App, ready: Callable[[], object], body: str) -> Flow[None]:
    """Show `body` until `ready` says yes. B opens the menu."""
    while not ready():
        yield from ui.page(app, "", body, app.say("hint_menu"))
        if (yield from ui.unless(ready, ui.key(B))):
            yield from pause(app)
    app.wake()
