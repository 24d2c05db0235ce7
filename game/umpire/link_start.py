"""How every linked match starts, or starts again: open the wire, meet, save, and draw the lot."""

from __future__ import annotations

import struct

from game import ui
from game.hooks import RADIO
from game.pause import Leave, walk_away
from game.umpire.lobby import agreement, meet
from lib.lot import Lot

if False:  # Only for annotations.
    from game.app import App
    from game.hooks import Hooks
    from game.umpire.connection import Connection
    from lib.hardware import Flow
    from lib.log import Log

# How a saved match ends: table, friend's radio, our identity, theirs, rules, number for the lot.
_SAVED = "<B3s4s4s4s16s"


def start(app: App, game: Hooks, connection: Connection, saved: bytes | None) -> Flow[Lot]:
    """Returns the Lot, drawn."""
    if saved:
        yield from _open(app, connection, table=_fields_of(saved)[0])
        call_again(connection, saved, app.store.logs)
    else:
        yield from _prepare(app, game, connection)
    link = connection.link
    lot = Lot(link, connection.number, app.store)
    if saved:
        lot.reopen(agreement(connection, rematch=False), game.promise())
    else:
        header = game.header()
        lot.open(game.promise())
        app.store.begin(header + pack_connection(connection), link.logs)
    connection.referee = lot.update
    lot.update()  # A saved match may need nothing more from the partner.
    yield from connection.await_partner(lambda: lot.winner is not None, app.say(game.waiting))
    if not lot.honest:
        app.store.finish()
        yield from ui.announce(app, app.say("say_lot"))
        raise walk_away(app)
    return lot


def _prepare(app: App, game: Hooks, connection: Connection) -> Flow[None]:
    """Until a partner has stayed for all of it."""
    if not app.connection:
        table = 0
        if game.setup.mode == RADIO:
            from game.umpire.radio_table import pick_table

            table = yield from pick_table(app)
        yield from _open(app, connection, table)
    while True:
        yield from meet(app, game, connection)
        if (yield from ui.unless(connection.deserted, game.prepare())):
            return
        if not (yield from ui.notice(app, connection.trouble())):
            raise Leave


def pack_connection(connection: Connection) -> bytes:
    link, wire = connection.link, (connection.table, connection.friend)
    return struct.pack(_SAVED, *(wire + (link.me, link.partner, link.rules, connection.number)))


def call_again(connection: Connection, saved: bytes, logs: tuple[Log, Log]) -> None:
    _, connection.friend, me, partner, rules, connection.number = _fields_of(saved)
    connection.played = True
    connection.call(me, rules, logs, partner)


def _fields_of(saved: bytes) -> tuple[int, bytes, bytes, bytes, bytes, bytes]:
    return struct.unpack(_SAVED, saved[-struct.calcsize(_SAVED) :])


def _open(app: App, connection: Connection, table: int) -> Flow[None]:
    try:
        connection.open(table)
    except OSError as error:
        yield from ui.notice(app, app.say("say_no_radio" if table else "say_pins", error))
        raise Leave
