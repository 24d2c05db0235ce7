"""Looks for the OLED, and starts its driver. In RAM only while there is none."""

from __future__ import annotations

import board
import digitalio
from i2cdisplaybus import I2CDisplayBus

from hw.pins import open_i2c

if False:  # Only for annotations.
    from hw.panel import Panel
    from hw.settings import Settings

NO_ANSWER, NO_PULL_UPS = 2, 3  # Also how many times the LED blinks.


class Search:
    def __init__(self, panel: Panel, settings: Settings) -> None:
        self._panel = panel
        self._settings = settings
        self._led: digitalio.DigitalInOut = None
        self._fault = self._beat = 0

    def look(self) -> None:
        """Give the panel its display; or else blink, and say on the console what to check."""
        fault = _connect(self._panel, self._settings)
        if fault and fault != self._fault:
            pins = self._settings.pins
            print("No screen: check VCC, GND, SDA on", pins["SDA"], "and SCL on", pins["SCL"])
        self._fault = fault
        if fault:
            self._blink(fault)
        elif self._led:
            self._blink(0)
            self._led.deinit()

    def _blink(self, times: int) -> None:
        if not self._led and hasattr(board, "LED"):
            self._led = digitalio.DigitalInOut(board.LED)
            self._led.switch_to_output()
        self._beat = (self._beat + 1) % 10
        if self._led:
            lit = self._beat & 1 == 0 and self._beat < 2 * times
            self._led.value = lit != board.board_id.startswith("Seeed")  # Theirs is lit when low.


def _connect(panel: Panel, settings: Settings) -> int:
    panel.i2c = panel.i2c or open_i2c(settings)
    if not panel.i2c:
        return NO_PULL_UPS
    panel.address = 0x3C if panel.answers(0x3C) else 0x3D
    if not panel.answers(panel.address):
        return NO_ANSWER
    if settings.screen == "SH1106":
        from adafruit_displayio_sh1106 import SH1106

        driver, extra = SH1106, {"colstart": 2}  # Its memory is 132 columns wide.
    else:
        from adafruit_displayio_ssd1306 import SSD1306

        driver, extra = SSD1306, {}
    try:
        bus = I2CDisplayBus(panel.i2c, device_address=panel.address)
    except ValueError:  # The wire came loose again.
        return NO_ANSWER
    panel.display = driver(
        bus, width=128, height=64, rotation=settings.rotation, auto_refresh=False, **extra
    )
    return 0
