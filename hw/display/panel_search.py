"""Looks for the OLED, and starts its driver. In RAM only while there is none."""

from __future__ import annotations

import displayio

from hw.settings import I2C_ROLES, NO_PIN, PIN_SETTING
from hw.wires.pins import hold_reset, missing_roles, open_i2c, open_spi_screen

if False:  # Only for annotations.
    from fourwire import FourWire
    from i2cdisplaybus import I2CDisplayBus

    from hw.display.led import Led
    from hw.display.sought import Sought
    from hw.settings import Settings

NO_ANSWER, NO_PULL_UPS, NO_PINS = 2, 3, 4  # Also how many times the LED blinks.
_SWITCH_OFF, _DO_NOTHING = b"\xae\0", b"\xe3\0"  # Steps of a driver's opening sequence.


class Search:
    def __init__(self, panel: Sought, settings: Settings) -> None:
        self._panel = panel
        self._settings = settings
        self._led: Led | None = None
        self._fault = 0
        # A display keeps its pins across a reload. Freed only now, they float for just a moment.
        displayio.release_displays()

    def look(self) -> None:
        """Give the panel its display; or else blink, and say on the console what to check."""
        fault = _connect(self._panel, self._settings)
        if fault and (_refused(self._settings) or missing_roles(self._settings)):
            fault = NO_PINS  # The handheld names them itself.
        elif fault and fault != self._fault:
            print("No screen: check", _wires(self._settings))
        self._fault = fault
        if fault:
            self._led = self._led or _open_led()
        if self._led and fault:
            self._led.blink(fault)
        elif self._led:
            self._led.close()


def _refused(settings: Settings) -> bool:
    complaints = settings.complaints
    return any(each.startswith(PIN_SETTING + role) for each in complaints for role in I2C_ROLES)


def _wires(settings: Settings) -> str:
    pins = settings.pins
    if settings.spi:
        return "BATTAGLIA_PIN_SCK and BATTAGLIA_PIN_MOSI, which must be a pair for SPI"
    return "VCC, GND, SDA on " + pins["SDA"] + " and SCL on " + pins["SCL"]


def _open_led() -> Led | None:
    from hw.display.led import Led

    try:
        return Led()
    except ValueError:  # A setting has given its pin another job.
        return None


def _connect(panel: Sought, settings: Settings) -> int:
    if settings.spi:
        pulse = not panel.restarted or settings.pins["CS"] == NO_PIN  # See hw/display/restart.py.
        panel.spi, wires = open_spi_screen(settings, pulse=pulse) or (None, None)
        if wires and not pulse:
            panel.reset_pin = hold_reset(settings)
        return _start(panel, settings, wires) if wires else NO_PINS
    for address in (0x3C, 0x3D):
        panel.i2c = panel.i2c or open_i2c(settings)  # An address that fails may close the bus.
        if not panel.i2c:
            return NO_PULL_UPS
        if panel.answers(address):
            panel.address = address
            break
    else:
        return NO_ANSWER
    from i2cdisplaybus import I2CDisplayBus

    try:
        bus = I2CDisplayBus(panel.i2c, device_address=panel.address)
    except (ValueError, OSError):  # The wire came loose again.
        return NO_ANSWER
    return _start(panel, settings, bus)


def _start(panel: Sought, settings: Settings, bus: FourWire | I2CDisplayBus) -> int:
    if settings.screen == "SH1106":
        import adafruit_displayio_sh1106 as library

        driver, extra = library.SH1106, {"colstart": 2}  # Its memory is 132 columns wide.
    else:
        import adafruit_displayio_ssd1306 as library

        driver, extra = library.SSD1306, {}
    if panel.restarted:
        # The driver would keep the panel dark for up to 160 ms. The other steps show nothing, and
        # are still needed if the panel has lost power.
        library._INIT_SEQUENCE = library._INIT_SEQUENCE.replace(_SWITCH_OFF, _DO_NOTHING)
    panel.display = driver(
        bus, width=128, height=64, rotation=settings.rotation, auto_refresh=False, **extra
    )
    return 0
