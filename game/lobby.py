"""Two handhelds find each other, and both players agree on what to play."""

from __future__ import annotations

from binascii import crc32

from game import ui
from game.app import TABLE
from game.calling import open_line
from game.matches import RADIO, Leave, walk_away
from game.sprites import load_sprites
from lib.keys import A, B
from lib.log import Log, Reader
from lib.lot import AGREE, SECRET_BYTES

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.line import Line
    from lib.hardware import Flow

_GONE = ("other_match", "finished", "gave_up", "other_rules", "other_version")


def run(app: App, mode: int, rules: bytes, describe: Callable[[bytes], str | None]) -> Flow:
    """Returns the rules agreed: like ours, the game's number and three bytes of its own.

    `describe` puts such rules into words, or gives None for unknown ones.
    """
    line = app.line
    if line is None:
        table = (yield from _pick_table(app)) if mode == RADIO else 0
        line = yield from open_line(app, mode, table)
    while True:
        line.call(_identity(app), rules, (Log(), Log()))
        line.number = app.handheld.random_bytes(SECRET_BYTES)
        if not (yield from _search(app, line, describe)):
            rules = line.link.their_rules
        elif (yield from _agree(app, line, describe(rules) or "")):
            return rules


def _identity(app: App) -> bytes:
    """The moment of the press is mixed in, in case two boards draw the same numbers."""
    mixed = crc32(app.handheld.random_bytes(4), app.handheld.ticks_ms)
    return (mixed or 1).to_bytes(4, "little")


def _pick_table(app: App) -> Flow:
    setting = app.handheld.settings.table
    table = yield from app.visit("game.dial", "table", app.recall(TABLE, setting) or 1, 1, 99)
    if table is None:
        raise Leave
    app.remember(TABLE, table, setting)
    return table


def _search(app: App, line: Line, describe: Callable[[bytes], str | None]) -> Flow:
    """True once the link is up; False to call afresh, by `link.their_rules`."""
    link = line.link
    status = theirs = offer = None
    while link.status != "up":
        if status != link.status or theirs != link.their_rules:
            status, theirs = link.status, link.their_rules
            offer = describe(theirs) if status == "other_rules" else None
            if status == "echo" and not link.paired:
                link.me = _identity(app)  # Or else a tie, which this breaks.
            if offer:
                yield from ui.page(app, app.say("title_theirs"), offer, app.say("hint_adopt"))
            else:
                other_game = status == "other_rules" and theirs[0] != link.rules[0]
                body = app.say("say_other_game") if other_game else line.trouble()
                yield from ui.page(app, "", body, app.say("hint_back"))
        key = yield
        if key >= B:
            raise Leave
        if key == A and offer:
            return False
        if link.paired and link.status in _GONE:
            link.their_rules = link.rules
            return False
    app.wake()
    return True


def _agree(app: App, line: Line, rules: str) -> Flow:
    """True once both players have pressed A; False if the partner has gone."""
    link = line.link
    if line.table:
        yield from _show_symbol(app, min(link.me, link.partner) + max(link.me, link.partner))
        if not (yield from _press_a(app, line)):
            return False
    yield from ui.page(app, app.say("title_rules"), rules, app.say("hint_agree"))
    if not (yield from _press_a(app, line)):
        return False
    link.logs[0].say(bytes((AGREE, int(line.played))) + line.wire.name)
    theirs = Reader(link.logs[1])
    status = ""
    while link.status not in _GONE:
        if agreed := theirs.find(AGREE, 4):
            line.friend = agreed[1:]
            line.rematch, line.played = line.played and agreed[0] == 1, True
            app.wake()
            return True
        if status != link.status:
            status = link.status
            body = app.say("say_agreeing") if status == "up" else line.trouble()
            yield from ui.page(app, "", body, app.say("hint_back"))
        if (yield) >= B:
            raise walk_away(app)
    return False


def _show_symbol(app: App, identities: bytes) -> Flow:
    symbols = load_sprites(app.screen, "game", "symbol")
    number, which = divmod(crc32(identities) % (90 * len(symbols)), len(symbols))
    yield from ui.page(app, "", "\n\n\n" + app.say("say_symbol"), app.say("hint_yes_no"))
    app.screen.stamp(symbols[sorted(symbols)[which]], 44, 7)
    app.screen.text(str(10 + number), 68, 8, 20, True)


def _press_a(app: App, line: Line) -> Flow:
    while line.link.status not in _GONE:
        key = yield
        if key == A:
            return True
        if key >= B:
            raise walk_away(app)
    return False
