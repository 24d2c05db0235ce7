"""The link cable: bytes in and out of the UART, never waiting."""

from __future__ import annotations

import sys

import board
import busio
import microcontroller

if False:  # Only for annotations.
    from collections.abc import Callable

    from hw.settings import Settings


class Cable:
    name = b"\0\0\0"
    resend_ms = 60
    on_call: Callable[[bool], None] | None = None  # A cable never has to call.

    def __init__(self, settings: Settings) -> None:
        """Raises OSError, naming the pins and their settings, if they cannot be used."""
        tx, rx = settings.pins["TX"], settings.pins["RX"]
        try:
            self._uart = busio.UART(
                getattr(board, tx),
                getattr(board, rx),
                baudrate=115200,
                timeout=0,
                receiver_buffer_size=256,
            )
        except (ValueError, RuntimeError, AttributeError):
            raise OSError("BATTAGLIA_PIN_TX = " + tx + "\nBATTAGLIA_PIN_RX = " + rx)
        if sys.platform.startswith("nRF"):
            _pull_up(getattr(board, rx))

    def read(self) -> bytes | None:
        waiting = self._uart.in_waiting
        return self._uart.read(waiting) if waiting else None

    def write(self, data: bytes) -> None:
        self._uart.write(data)

    def follow(self, partner: bytes, status: str) -> None:
        """A cable has no choice of partner."""

    def close(self) -> None:
        self._uart.deinit()


def _pull_up(pin: microcontroller.Pin) -> None:
    """An nRF's UART leaves RX floating, so with no cable it would hear noise.

    digitalio cannot touch a pin that is in use, so this sets the pin's PIN_CNF register.
    """
    from memorymap import AddressRange

    for name in dir(microcontroller.pin):
        if getattr(microcontroller.pin, name) is pin:
            port, number = name[1:].split("_")  # As in P0_24.
            register = AddressRange(
                start=0x50000700 + 0x300 * int(port) + 4 * int(number), length=4
            )
            register[0:4] = bytes((0x0C, 0, 0, 0))  # An input, pulled up.
