"""Tries each part in turn. Every step moves on by itself, in case A is what is broken."""

from __future__ import annotations

from game import ui
from game.line import Line
from game.parting import hang_up
from game.version import VERSION
from lib.keys import A
from lib.log import Log

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow

_BUTTONS = (("UP", "↑"), ("DOWN", "↓"), ("LEFT", "←"), ("RIGHT", "→"), ("A", "Ⓐ"), ("B", "Ⓑ"))
_STEP_MS = 15_000


def run(app: App) -> Flow:
    canvas = app.screen
    labels = app.screen = app.handheld.open_labels()
    yield from _steps(app)
    labels.close()
    app.screen = canvas
    canvas.fill(0, 0, 128, 64, 0)


def _steps(app: App) -> Flow:
    handheld = app.handheld
    yield from _show(app, "screen", app.say("test_screen"))
    for x, y, width, height in ((0, 0, 128, 1), (0, 63, 128, 1), (0, 0, 1, 64), (127, 0, 1, 64)):
        app.screen.fill(x, y, width, height, 1)
    yield from _next(app)
    yield from _buttons(app)
    yield from _show(app, "piezo", app.say("test_piezo", handheld.settings.pins["PIEZO"]))
    muted, app.tunes.muted = app.tunes.muted, False
    app.tunes.play("win")
    app.tunes.muted = muted
    yield from _next(app)
    yield from _wire(app, "cable", 0)
    if handheld.has_radio():
        yield from _wire(app, "radio", handheld.settings.table or 99)
    else:
        yield from _show(app, "radio", app.say("say_no_radio"))
        yield from _next(app)
    free_kb = handheld.free_bytes() // 1024 or "?"  # The simulator has no heap to measure.
    yield from _show(
        app, "about", app.say("test_about", VERSION, handheld.settings.board_name, free_kb)
    )
    yield from _next(app)


def _show(app: App, part: str, body: str) -> Flow:
    title = "" if part == "screen" else app.say("title_test_" + part)
    yield from ui.page(app, title, body, "" if part == "screen" else app.say("hint_next"))


def _next(app: App) -> Flow:
    left_ms = _STEP_MS
    while left_ms > 0 and (yield) != A:
        left_ms -= app.elapsed_ms


def _buttons(app: App) -> Flow:
    """A button passes once it has been seen both down and up."""
    yield from ui.page(app, app.say("title_test_buttons"), "", app.say("hint_press_all"))
    everything = 0b1111110
    seen_down = seen_up = 0
    drawn = -1
    left_ms = _STEP_MS
    while drawn != everything and left_ms > 0:
        seen_down |= app.keys.down
        seen_up |= seen_down & ~app.keys.down
        if drawn != seen_up:
            drawn, left_ms = seen_up, _STEP_MS
            for row, (role, symbol) in enumerate(_BUTTONS, 1):
                mark = " ✓" if seen_up >> row & 1 else " ?"
                app.screen.text(symbol, 36, row * 8, 12)
                app.screen.text(app.handheld.settings.pins[role] + mark, 48, row * 8, 60)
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
    yield from _show(app, "buttons", "\n".join(faults) or app.say("test_buttons_ok"))
    yield from _next(app)


def _wire(app: App, part: str, table: int) -> Flow:
    try:
        line = Line(app, table)
    except OSError as error:
        yield from _show(app, part, app.say("say_no_radio" if table else "say_pins", error))
        yield from _next(app)
        return
    line.call(app.handheld.random_bytes(4), b"\0\0\0\0", (Log(), Log()))
    status = ""
    left_ms = 4 * _STEP_MS  # Long enough to bring a second handheld to this step.
    while left_ms > 0 and (yield) != A:
        left_ms -= app.elapsed_ms
        if status != line.link.status and status != "up":
            status = line.link.status
            if status in ("up", "other_rules", "other_match", "other_version", "finished", "away"):
                body = app.say("test_heard")
            else:
                body = app.say("test_radio", table) if table else line.trouble()
            yield from _show(app, part, body)
    yield from hang_up(app, line)
