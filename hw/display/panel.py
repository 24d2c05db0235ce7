"""The OLED itself: noticing a loose wire, showing the picture again afterwards, and dimming."""

from __future__ import annotations

import errno

import displayio

from lib.loader import Stage

if False:  # Only for annotations.
    from busdisplay import BusDisplay
    from busio import I2C, SPI
    from digitalio import DigitalInOut

    from hw.display.panel_search import Search
    from hw.settings import Settings

_OFF, _ON = 0xAE, 0xAF


class Panel:
    def __init__(self, settings: Settings, restarted: bool = False) -> None:
        self._settings = settings
        self.restarted = restarted  # If so, it has a picture that must stay until the next refresh.
        self.group = displayio.Group()
        self._brightness = 1.0
        self._search: Search | None = None
        # panel_search.py fills in these five.
        self.display: BusDisplay | None = None
        self.i2c: I2C | None = None
        self.spi: SPI | None = None  # Or firmware would collect it from under its display.
        self.reset_pin: DigitalInOut | None = None  # Held high, where the bus does not have it.
        self.address = 0  # Stays 0 on SPI.
        self._knock = bytearray(1)  # To a screen, this byte announces commands and is none itself.
        self.check()

    def check(self) -> None:
        """Firmware ignores failed writes, so only asking shows that a wire has come loose."""
        if self._reachable():
            return
        if not self._search:
            with Stage():
                from hw.display.panel_search import Search

            self._search = Search(self, self._settings)
        self._search.look()
        if self.display:
            self._search = None
            self.display.root_group = self.group
            self.light(self._brightness)
            if len(self.group):
                self.refresh()

    def refresh(self) -> None:
        # With SCL held low, each of a refresh's many writes would take 1 s.
        if display := self._reachable():
            display.refresh()

    def light(self, brightness: float) -> None:
        """From 1.0 down to 0, which switches the panel off."""
        self._brightness = brightness
        if display := self._reachable():
            if brightness:
                display.brightness = brightness
            # The SH1106 driver's own sleep() and wake() raise TypeError on a board.
            display.bus.send(_ON if brightness else _OFF, b"")

    def answers(self, address: int) -> bool:
        """By a write, which times out. With SCL held low, an nRF's probe() never returns."""
        i2c = self.i2c
        if not i2c:
            return False
        i2c.try_lock()
        try:
            i2c.writeto(address, self._knock)
        except OSError as error:
            i2c.unlock()
            if error.errno != errno.ENODEV:
                i2c.deinit()  # The bus is jammed. Opening it again tests the wires, with no wait.
                self.i2c = None
            return False
        i2c.unlock()
        return True

    def _reachable(self) -> BusDisplay | None:
        """An SPI screen cannot answer, so it is taken on trust."""
        if self.display and self.address and not self.answers(self.address):
            self.display.root_group = None  # type: ignore[assignment]  # Frees the group.
            self.display = None
            displayio.release_displays()
        return self.display
