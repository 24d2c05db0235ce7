"""Starting a battle with another handheld: the fleets are sealed, and the lot is drawn."""

from __future__ import annotations

from game import ui
from game.calling import draw_lot, reopen_line
from game.naval.header import pack_setup
from game.naval.linked_duel import LinkedDuel
from lib.lot import seal

if False:  # Only for annotations.
    from game.app import App
    from game.naval.setup import Setup
    from lib.hardware import Flow


def run(app: App, setup: Setup, saved: bytes | None) -> Flow:
    """Returns the LinkedDuel."""
    if saved:
        yield from reopen_line(app, setup.mode, saved)
    line = app.line
    assert line
    promise = seal(b"fleet", line.link.me, setup.secret())
    lot = yield from draw_lot(app, "say_placing", None if saved else pack_setup(setup), promise)
    duel = LinkedDuel(setup, line.link, lot, app.store)
    line.referee = duel.update
    if saved:
        yield from ui.work(app, duel.update)
        yield from line.await_partner(
            lambda: duel.over() or line.link.caught_up() or line.forfeited(),
            app.say("say_catching_up"),
        )
    return duel
