"""The link cable: bytes in and out of the UART, never waiting."""

from __future__ import annotations

import board
import busio

if False:  # Only for annotations.
    from hw.settings import Settings


class Cable:
    name = b"\0\0\0"
    resend_ms = 60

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

    def read(self) -> bytes | None:
        waiting = self._uart.in_waiting
        return self._uart.read(waiting) if waiting else None

    def write(self, data: bytes) -> None:
        self._uart.write(data)

    def follow(self, partner: bytes, status: str) -> None:
        """A cable has no choice of partner."""

    def close(self) -> None:
        self._uart.deinit()
