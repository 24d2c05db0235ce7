"""Only mypy reads this. It keeps imports from pointing back at panel.py."""

from typing import Protocol

from busdisplay import BusDisplay
from busio import I2C, SPI
from digitalio import DigitalInOut

class Sought(Protocol):
    """The Panel, while its screen is being looked for."""

    restarted: bool
    display: BusDisplay | None
    i2c: I2C | None
    spi: SPI | None
    reset_pin: DigitalInOut | None
    address: int
    def answers(self, address: int) -> bool: ...
