"""The OLED itself: finding it, finding it again after a loose wire, and dimming it."""

from __future__ import annotations

import busio
import displayio
from i2cdisplaybus import I2CDisplayBus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from hw.settings import Settings

NO_ANSWER, NO_PULL_UPS = 2, 3  # Also how many times the LED blinks.


class Panel:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.group = displayio.Group()
        self.fault = 0
        self._display: BusDisplay = None
        self._i2c: busio.I2C = None
        self._address = 0
        self._brightness = 1.0
        displayio.release_displays()  # A display keeps its pins across a reload.
        self.check()

    def check(self) -> None:
        """Firmware ignores failed writes, so only asking shows that a wire has come loose."""
        if self._display:
            if self._answers(self._address):
                return
            self._display.root_group = None
            self._display = None
            displayio.release_displays()
        fault = self._connect()
        if fault and fault != self.fault:
            pins = self._settings.pins
            print("No screen: check VCC, GND, SDA on", pins["SDA"], "and SCL on", pins["SCL"])
        self.fault = fault

    def refresh(self) -> None:
        if self._display:
            self._display.refresh()

    def light(self, brightness: float) -> None:
        """From 1.0 down to 0, which switches the panel off."""
        self._brightness = brightness
        if self._display and brightness:
            self._display.brightness = brightness
            self._display.wake()
        elif self._display:
            self._display.sleep()

    def _answers(self, address: int) -> bool:
        self._i2c.try_lock()
        found = self._i2c.probe(address)
        self._i2c.unlock()
        return found

    def _connect(self) -> int:
        settings = self._settings
        try:
            self._i2c = self._i2c or settings.claim(_fast_i2c, ("SCL", "SDA"))
        except (RuntimeError, ValueError, AttributeError):  # Or pins that this board lacks.
            return NO_PULL_UPS
        self._address = 0x3C if self._answers(0x3C) else 0x3D
        if not self._answers(self._address):
            return NO_ANSWER
        if settings.screen == "SH1106":
            from adafruit_displayio_sh1106 import SH1106

            driver, extra = SH1106, {"colstart": 2}  # Its memory is 132 columns wide.
        else:
            from adafruit_displayio_ssd1306 import SSD1306

            driver, extra = SSD1306, {}
        try:
            bus = I2CDisplayBus(self._i2c, device_address=self._address)
        except ValueError:  # The wire came loose again.
            return NO_ANSWER
        self._display = driver(
            bus, width=128, height=64, rotation=settings.rotation, auto_refresh=False, **extra
        )
        self._display.root_group = self.group
        self.light(self._brightness)
        if len(self.group):
            self.refresh()
        return 0


def _fast_i2c(scl: object, sda: object) -> busio.I2C:
    return busio.I2C(scl, sda, frequency=400_000)
