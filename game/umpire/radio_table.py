"""The lobby's two screens for the radio: the table's number, and the symbol to compare."""

from __future__ import annotations

from binascii import crc32

from game import ui
from game.pause import Leave
from game.sprites import load_sprites
from game.ui import number_picker
from lib.note_keys import TABLE

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow


def pick_table(app: App) -> Flow[int]:
    setting = app.handheld.settings.table
    table = yield from number_picker.run(
        app, "table", app.recall(TABLE, setting) or 1, lowest=1, highest=99
    )
    if table is None:
        raise Leave
    app.remember_for_all(TABLE, table, setting)
    return table


def show_symbol(app: App, identities: bytes) -> Flow[None]:
    symbols = load_sprites(app.screen, "game", "symbol")
    number, which = divmod(crc32(identities) % (90 * len(symbols)), len(symbols))
    yield from ui.page(app, "", "\n\n\n" + app.say("say_symbol"), app.say("hint_yes_no"))
    app.screen.stamp(symbols[sorted(symbols)[which]], 44, 7)
    app.screen.text(str(10 + number), 68, 8, 20, large=True)
