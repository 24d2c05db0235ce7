"""The OLED itself: noticing a loose wire, showing the picture again afterwards, and dimming."""

from __future__ import annotations

import displayio

from lib.loader import borrow

if False:  # Only for annotations.
    from typing import Any

    from busdisplay import BusDisplay
    from busio import I2C

    from hw.settings import Settings


class Panel:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.group = displayio.Group()
        self._brightness = 1.0
        self._search: Any = None
        # panel_search.py fills in these three.
        self.display: BusDisplay = None
        self.i2c: I2C = None
        self.address = 0
        displayio.release_displays()  # A display keeps its pins across a reload.
        self.check()

    def check(self) -> None:
        """Firmware ignores failed writes, so only asking shows that a wire has come loose."""
        if self.display:
            if self.answers(self.address):
                return
            self.display.root_group = None
            self.display = None
            displayio.release_displays()
        self._search = self._search or borrow("hw.panel_search").Search(self, self._settings)
        self._search.look()
        if self.display:
            self._search = None
            self.display.root_group = self.group
            self.light(self._brightness)
            if len(self.group):
                self.refresh()

    def refresh(self) -> None:
        if self.display:
            self.display.refresh()

    def light(self, brightness: float) -> None:
        """From 1.0 down to 0, which switches the panel off."""
        self._brightness = brightness
        if self.display and brightness:
            self.display.brightness = brightness
            self.display.wake()
        elif self.display:
            self.display.sleep()

    def answers(self, address: int) -> bool:
        self.i2c.try_lock()
        found = self.i2c.probe(address)
        self.i2c.unlock()
        return found
