"""Everything that the games may ask of the board. lib/hardware.pyi lists it."""

from __future__ import annotations

import gc
import os
import sys
import time

import keypad
import microcontroller
import supervisor

from hw.panel import Panel
from hw.screen import Screen
from lib.loader import borrow, load, loaded, unload_since

if False:  # Only for annotations.
    from typing import Any

    from hw.settings import Settings
    from lib.hardware import LabelScreen, Wire

_TICKS_MASK = (1 << 29) - 1  # The tick counter wraps, the first time after about a minute.
_BEAT_MS = 250
_SPARE_NAMES, _NAMES_A_FRAME = 720, 8


class Handheld:
    def __init__(self) -> None:
        self.nvm = microcontroller.nvm
        self.nvm_appends = sys.platform.startswith("RP2")
        self.ticks_ms = supervisor.ticks_ms()
        self._beat_ms = 0
        self._names_left = _SPARE_NAMES
        self._radio: Any = None
        self._event = keypad.Event()
        self.has_buttons = False
        self.game_folder = ""  # Of the game that is running, for the error screen.
        self._piezo: Any = None
        load("lib.entries")  # The game needs it next, so it stays.
        before = loaded()
        fault = None
        try:
            self.settings: Settings = load("hw.settings_file").read_settings()
        except Exception as error:  # hw/boards.py is broken, and a screen is needed to say so.
            self.settings, fault = load("hw.settings_file").read_settings(profiles=False), error
        pins = load("hw.pins")
        missing = pins.missing_roles(self.settings)
        try:
            if not missing:
                self._keys = pins.open_buttons(self.settings)
                self.has_buttons = True
            self._piezo = pins.open_piezo(self.settings)
            self._amplifier = self._piezo and pins.open_amplifier()
            self._fonts = load("hw.font").read_fonts()
        except Exception as error:
            fault = fault or error
        self.panel = Panel(self.settings)
        for complaint in self.settings.complaints:  # The screen may be what they were about.
            print("Cannot use", complaint)
        if fault:
            self.show_crash(fault)
        if missing:
            load("hw.crash").ask_for_pins(self, missing)
        self.screen = Screen(self.panel, self._fonts)
        unload_since(before)
        self.ticks_ms = supervisor.ticks_ms()

    def rest(self, seconds: float) -> int:
        """Sleep, and return the milliseconds since the last call."""
        time.sleep(seconds)
        if self._names_left:
            self._make_up_names()
        ticks = supervisor.ticks_ms()
        elapsed_ms = (ticks - self.ticks_ms) & _TICKS_MASK
        self.ticks_ms = ticks
        self._beat_ms += elapsed_ms
        if self._beat_ms >= _BEAT_MS:
            self._beat_ms = 0
            self.panel.check()
        return elapsed_ms

    def _make_up_names(self) -> None:
        """Firmware lists every name that it has met, and at the 1,270th asks for 7.5 KB more.

        That would be in some match, when the heap may have no such gap. Made-up names bring the
        moment forward to the first second.
        """
        for _ in range(_NAMES_A_FRAME):
            self._names_left -= 1
            hasattr(gc, str(self._names_left))

    def button_change(self) -> int:
        """1 to 6 for a press, its negative for a release, 0 when nothing more has happened."""
        event = self._event
        if not self.has_buttons or not self._keys.events.get_into(event):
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
        self.panel.light(brightness)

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

    def open_labels(self) -> LabelScreen:
        return borrow("hw.labels").LabelScreen(self.panel, self._fonts)

    def open_cable(self) -> Wire:
        return borrow("hw.cable").Cable(self.settings)

    def open_radio(self, table: int) -> Wire:
        # Firmware cannot take a BLE service back, so the module that holds ours stays for good.
        self._radio = self._radio or borrow("hw.radio")
        return self._radio.Radio(table)

    def show_crash(self, error: Exception) -> None:
        unload_since(())
        load("hw.crash").report(self, error)
