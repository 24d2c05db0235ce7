"""An nRF's UART leaves RX floating, and digitalio cannot touch a pin that is in use."""

from __future__ import annotations

import microcontroller
from memorymap import AddressRange

# Each pin has a PIN_CNF register.
_FIRST_REGISTER, _PORT_BYTES, _REGISTER_BYTES = 0x50000700, 0x300, 4
_PULLED_UP_INPUT = b"\x0c\0\0\0"


def pull_up(pin: microcontroller.Pin) -> None:
    chip = microcontroller.pin  # type: ignore[attr-defined]  # The stubs leave it out.
    for name in dir(chip):
        if getattr(chip, name) is pin:
            port, number = name.lstrip("P").split("_")  # As in P0_24.
            start = _FIRST_REGISTER + _PORT_BYTES * int(port) + _REGISTER_BYTES * int(number)
            register = AddressRange(start=start, length=_REGISTER_BYTES)
            register[0:_REGISTER_BYTES] = _PULLED_UP_INPUT
