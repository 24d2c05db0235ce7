"""Everything that the games may ask of the board. lib/hardware.pyi lists it."""

from __future__ import annotations

import gc
import os
import sys
import time

import board
import digitalio
import keypad
import microcontroller
import pwmio
import supervisor

from hw.panel import Panel
from hw.screen import Screen
from lib.loader import load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.settings import Settings
    from lib.hardware import Wire

_BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")
_TICKS_MASK = (1 << 29) - 1  # The tick counter wraps, the first time after about a minute.
_BEAT_MS = 250


class Handheld:
    def __init__(self) -> None:
        self.settings: Settings = load("hw.settings_file").read_settings()
        self._keys = self.settings.claim(_keys, _BUTTONS)
        self._event = keypad.Event()
        self._panel = Panel(self.settings)
        self.screen = Screen(self._panel, load("hw.font").read_fonts())
        unload("hw.settings_file", "hw.boards", "hw.font", "lib.setting_line")
        try:
            self._piezo = self.settings.claim(_piezo, ("PIEZO",))
        except (ValueError, RuntimeError, AttributeError):
            self._piezo = None
        self._led: digitalio.DigitalInOut = None
        self.nvm = microcontroller.nvm
        self.nvm_appends = sys.platform.startswith("RP2")
        self.ticks_ms = supervisor.ticks_ms()
        self._beat_ms = self._beat = 0

    def rest(self, seconds: float) -> int:
        """Sleep, and return the milliseconds since the last call."""
        time.sleep(seconds)
        ticks = supervisor.ticks_ms()
        elapsed_ms = (ticks - self.ticks_ms) & _TICKS_MASK
        self.ticks_ms = ticks
        self._beat_ms += elapsed_ms
        if self._beat_ms >= _BEAT_MS:
            self._beat_ms = 0
            self._panel.check()
            if self._panel.fault or self._led:
                self._blink(self._panel.fault)
        return elapsed_ms

    def button_change(self) -> int:
        """1 to 6 for a press, its negative for a release, 0 when nothing more has happened."""
        event = self._event
        if not self._keys.events.get_into(event):
            return 0
        return event.key_number + 1 if event.pressed else -1 - event.key_number

    def tone(self, hertz: int) -> None:
        """Sound the piezo, or silence it with 0."""
        if self._piezo:
            self._piezo.duty_cycle = 0
            if hertz:
                self._piezo.frequency = hertz
                self._piezo.duty_cycle = 0x8000

    def light(self, brightness: float) -> None:
        self._panel.light(brightness)

    def random_bytes(self, count: int) -> bytes:
        return os.urandom(count)

    def free_bytes(self) -> int:
        gc.collect()
        return gc.mem_free()  # type: ignore[attr-defined]

    def allow_reload(self, allowed: bool) -> None:
        """Whether saving a file on the drive restarts the game."""
        supervisor.runtime.autoreload = allowed

    def has_radio(self) -> bool:
        """Every Pico has _bleio too, but with no adapter behind it."""
        try:
            import _bleio
        except ImportError:
            return False
        return _bleio.adapter is not None

    def open_cable(self) -> Wire:
        return load("hw.cable").Cable(self.settings)

    def open_radio(self, table: int) -> Wire:
        return load("hw.radio").Radio(table)

    def show_crash(self, error: Exception) -> None:
        unload("game")
        self.tone(0)
        self.light(1.0)
        self.allow_reload(True)
        load("hw.crash").report(self.screen, error)
        self._keys.events.clear()
        while self.button_change() != 1 + _BUTTONS.index("A"):
            self.rest(0.02)
        supervisor.reload()

    def _blink(self, times: int) -> None:
        if not self._led and hasattr(board, "LED"):
            self._led = digitalio.DigitalInOut(board.LED)
            self._led.switch_to_output()
        self._beat = (self._beat + 1) % 10
        if self._led:
            lit = self._beat & 1 == 0 and self._beat < 2 * times
            self._led.value = lit != board.board_id.startswith("Seeed")  # Theirs is lit when low.


def _keys(*pins: object) -> keypad.Keys:
    return keypad.Keys(pins, value_when_pressed=False, pull=True, interval=0.008)


def _piezo(pin: object) -> pwmio.PWMOut:
    return pwmio.PWMOut(pin, variable_frequency=True)
