"""Tries each part in turn: screen, buttons, piezo, cable and radio."""

from __future__ import annotations

from game import ui
from game.selftest import wires
from game.selftest.pages import STEP_MS, move_on, show
from game.version import VERSION

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow

_BUTTONS = (("UP", "↑"), ("DOWN", "↓"), ("LEFT", "←"), ("RIGHT", "→"), ("A", "Ⓐ"), ("B", "Ⓑ"))


def run(app: App) -> Flow[None]:
    yield from _in_labels(app, _parts(app))
    yield from wires.run(app)
    free_kb = app.handheld.free_bytes() // 1024 or "?"  # The simulator has no heap to measure.
    yield from _in_labels(app, _about(app, free_kb))


def _in_labels(app: App, steps: Flow[None]) -> Flow[None]:
    canvas = app.screen
    labels = app.screen = app.handheld.open_labels()
    yield from steps
    app.screen = canvas
    canvas.fill(0, 0, 128, 64, 0)
    labels.close()


def _parts(app: App) -> Flow[None]:
    yield from show(app, "screen", app.say("test_screen"))
    for x, y, width, height in ((0, 0, 128, 1), (0, 63, 128, 1), (0, 0, 1, 64), (127, 0, 1, 64)):
        app.screen.fill(x, y, width, height, 1)
    yield from move_on(app)
    yield from _buttons(app)
    yield from show(app, "piezo", app.say("test_piezo", app.handheld.settings.pins["PIEZO"]))
    muted, app.tunes.muted = app.tunes.muted, False
    app.tunes.play("win")
    app.tunes.muted = muted
    yield from move_on(app)


def _about(app: App, free_kb: int | str) -> Flow[None]:
    body = app.say("test_about", VERSION, app.handheld.settings.board_name, free_kb)
    yield from show(app, "about", body)
    yield from move_on(app)


def _buttons(app: App) -> Flow[None]:
    """A button passes once it has been seen both down and up."""
    yield from ui.page(app, app.say("title_test_buttons"), "", app.say("hint_press_all"))
    everything = 0b1111110
    seen_down = seen_up = 0
    drawn = -1
    left_ms = STEP_MS
    while drawn != everything and left_ms > 0:
        seen_down |= app.keys.down
        seen_up |= seen_down & ~app.keys.down
        if drawn != seen_up:
            drawn, left_ms = seen_up, STEP_MS
            for row, (role, symbol) in enumerate(_BUTTONS, 1):
                mark = " ✓" if seen_up >> row & 1 else " ?"
                pin = app.handheld.settings.pins[role]
                app.screen.text(symbol + "  " + pin + mark, 36, row * 8, 92)
        yield
        left_ms -= app.elapsed_ms
    faults = [
        app.say(
            "test_stuck" if seen_down >> bit & 1 else "test_silent",
            symbol,
            app.handheld.settings.pins[role],
        )
        for bit, (role, symbol) in enumerate(_BUTTONS, 1)
        if not seen_up >> bit & 1
    ]
    yield from show(app, "buttons", "\n".join(faults) or app.say("test_buttons_ok"))
    yield from move_on(app)
