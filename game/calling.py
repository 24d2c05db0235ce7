"""How every linked match starts, or starts again: open the line, save, and draw the lot."""

from __future__ import annotations

from game import ui
from game.line import Line
from game.matches import CABLE, Leave, walk_away
from lib.lot import Lot

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow
    from lib.log import Log


def open_line(app: App, mode: int, table: int) -> Flow:
    try:
        return Line(app, 0 if mode == CABLE else table)
    except OSError as error:
        yield from ui.notice(app, app.say("say_pins" if mode == CABLE else "say_no_radio", error))
        raise Leave


def pack_line(line: Line) -> bytes:
    """The last 32 bytes of a saved match."""
    link = line.link
    return bytes((line.table,)) + line.friend + link.me + link.partner + link.rules + line.number


def call_again(line: Line, saved: bytes, logs: tuple[Log, Log]) -> None:
    line.played = True
    line.friend, line.number = saved[-31:-28], saved[-16:]
    line.call(saved[-28:-24], saved[-20:-16], logs, saved[-24:-20])


def reopen_line(app: App, mode: int, saved: bytes) -> Flow:
    line = yield from open_line(app, mode, saved[-32])
    call_again(line, saved, app.store.logs)


def draw_lot(app: App, waiting: str, header: bytes | None, promise: bytes = b"") -> Flow:
    """Returns the Lot, drawn. A new match is saved under `header`; a resumed one has None."""
    line = app.line
    assert line
    lot = Lot(line.link, line.number, app.store)
    if header:
        lot.open(promise)
        app.store.begin(header + pack_line(line), line.link.logs)
    line.referee = lot.update
    lot.update()  # A saved match may need nothing more from the partner.
    yield from line.await_partner(lambda: lot.winner is not None, app.say(waiting))
    if not lot.honest:
        app.store.finish()
        yield from ui.announce(app, app.say("say_lot"))
        raise walk_away(app)
    return lot
