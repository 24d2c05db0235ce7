"""Playing in a terminal, which reports presses but never releases."""

from __future__ import annotations

import contextlib
import io
import os
import signal
import sys
import time
from typing import TYPE_CHECKING

from sim.handheld import BUTTONS
from sim.parts.oled import HEIGHT, WIDTH
from sim.views.controls import CONTROLS
from sim.views.desk import Desk
from sim.views.pictures import picture_of
from sim.views.textart import page

if TYPE_CHECKING:
    from blessed import Terminal
    from blessed.keyboard import Keystroke

_FRAME_S = 0.025
_ESCAPE_S = 0.1  # How long the rest of an arrow key's sequence may take to arrive.
_NAMES = {"KEY_ENTER": "return", "KEY_DELETE": "backspace", " ": "space", "\t": "tab"}


class Console:
    def __init__(self, desk: Desk, terminal: Terminal) -> None:
        self.desk = desk
        self.open = True
        self._terminal = terminal
        self._focus = 0  # Whose screen shows when there is room for only one.
        self._shown: list[str] = []
        self._size = (0, 0)

    def run(self) -> None:
        then_ms = time.monotonic_ns() // 1_000_000
        while self.open:
            key = self._terminal.inkey(_FRAME_S, esc_delay=_ESCAPE_S)
            while key:
                self.press(_name_of(key))
                key = self._terminal.inkey(0, esc_delay=_ESCAPE_S)
            now_ms = time.monotonic_ns() // 1_000_000
            self.desk.advance(now_ms - then_ms)
            then_ms = now_ms
            self._draw()
            if not sys.stderr.isatty():  # Otherwise they would land on the picture.
                self.desk.print_reports()

    def press(self, key: str) -> None:
        seats = self.desk.seats
        if key == "tab":
            self._focus = (self._focus + 1) % len(seats)
        self.desk.typed(key)
        if key not in CONTROLS:
            return
        index, action = CONTROLS[key]
        seat = seats[index % len(seats)]
        if action in BUTTONS:
            seat.tap(action)
        elif action == "picture":
            self._take_picture()
        elif action == "quit":
            self.open = False
        else:
            self.desk.act(action, seat)
        if action not in ("cable", "picture", "quit"):
            self._focus = seats.index(seat)

    def _take_picture(self) -> None:
        blank, png = ["." * WIDTH] * HEIGHT, io.BytesIO()
        screens = [blank if seat.covered else seat.handheld.oled.rows() for seat in self.desk.seats]
        picture_of(screens, 4).save(png, "png")
        self.desk.keep_picture(png.getvalue())

    def _dim(self, text: str) -> str:
        return self._terminal.dim + text + self._terminal.normal

    def _draw(self) -> None:
        terminal, changes = self._terminal, ""
        size = (terminal.width, terminal.height)
        lines = page(self.desk, *size, self._focus, self._dim, terminal.reverse)
        if size != self._size or len(lines) != len(self._shown):
            self._size, self._shown, changes = size, [""] * len(lines), terminal.clear
        for row, (line, before) in enumerate(zip(lines, self._shown, strict=True)):
            if line != before:
                # Clearing after a line that fills the width would rub out its last character.
                changes += terminal.move_xy(0, row) + terminal.clear_eol + line
        self._shown = lines
        if changes:
            print(changes, end="", flush=True)


def _name_of(key: Keystroke) -> str:
    name = key.name if key.is_sequence and key.name else str(key)
    return _NAMES.get(name) or name.removeprefix("KEY_").lower()


def _open_terminal() -> Terminal:
    # blessed asks the terminal about itself, and would wait ten seconds for one that is silent.
    os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.15")
    os.environ.pop("NO_COLOR", None)  # We use no colour, but blessed would stop moving the cursor.
    import blessed

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # No other encoding has braille.
    return blessed.Terminal()


def play(desk: Desk) -> None:
    terminal = _open_terminal()
    console = Console(desk, terminal)
    usual = signal.signal(signal.SIGTERM, lambda *_: setattr(console, "open", False))
    try:
        with (
            contextlib.suppress(EOFError),
            terminal.fullscreen(),
            terminal.cbreak(),
            terminal.hidden_cursor(),
        ):
            console.run()
    finally:
        signal.signal(signal.SIGTERM, usual)
        desk.print_reports()
