"""How every linked match starts, or starts again: open the line, save, and draw the lot."""

from __future__ import annotations

import struct

from game import ui
from game.hooks import CABLE
from game.pause import Leave, walk_away
from game.umpire.connection import Line
from lib.lot import AGREE, Lot

if False:  # Only for annotations.
    from game.app import App
    from game.hooks import Hooks
    from lib.hardware import Flow
    from lib.log import Log

# How a saved match ends: table, friend's radio, our identity, theirs, rules, number for the lot.
_LINE = "<B3s4s4s4s16s"


def start(app: App, game: Hooks, saved: bytes | None) -> Flow[Lot]:
    if saved:
        yield from reopen_line(app, game.setup.mode, saved)
    header = None if saved else game.header()
    return (yield from draw_lot(app, game.waiting, header, game.promise()))


def open_line(app: App, mode: int, table: int) -> Flow[Line]:
    try:
        return Line(app, 0 if mode == CABLE else table)
    except OSError as error:
        yield from ui.notice(app, app.say("say_pins" if mode == CABLE else "say_no_radio", error))
        raise Leave


def pack_line(line: Line) -> bytes:
    link = line.link
    fields = (line.table, line.friend, link.me, link.partner, link.rules, line.number)
    return struct.pack(_LINE, *fields)


def _unpack_line(saved: bytes) -> tuple[int, bytes, bytes, bytes, bytes, bytes]:
    return struct.unpack(_LINE, saved[-struct.calcsize(_LINE) :])


def call_again(line: Line, saved: bytes, logs: tuple[Log, Log]) -> None:
    _, line.friend, me, partner, rules, line.number = _unpack_line(saved)
    line.played = True
    line.call(me, rules, logs, partner)


def reopen_line(app: App, mode: int, saved: bytes) -> Flow[None]:
    line = yield from open_line(app, mode, table=_unpack_line(saved)[0])
    call_again(line, saved, app.store.logs)


def agreement(line: Line, rematch: bool) -> bytes:
    return bytes((AGREE, int(rematch))) + line.wire.name


def draw_lot(app: App, waiting: str, header: bytes | None, promise: bytes = b"") -> Flow[Lot]:
    """Returns the Lot, drawn. A new match is saved under `header`; a resumed one has None."""
    line = app.line
    assert line
    lot = Lot(line.link, line.number, app.store)
    if header:
        lot.open(promise)
        app.store.begin(header + pack_line(line), line.link.logs)
    else:
        lot.reopen(agreement(line, rematch=False), promise)
    line.referee = lot.update
    lot.update()  # A saved match may need nothing more from the partner.
    yield from line.await_partner(lambda: lot.winner is not None, app.say(waiting))
    if not lot.honest:
        app.store.finish()
        yield from ui.announce(app, app.say("say_lot"))
        raise walk_away(app)
    return lot
