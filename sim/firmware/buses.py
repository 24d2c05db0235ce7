"""The two buses that a screen hangs on, as displayio drives them."""

from __future__ import annotations

import contextlib
import weakref
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from sim.firmware.blinka import fourwire, i2cdisplaybus
from sim.firmware.peripherals import Peripheral

if TYPE_CHECKING:
    from sim.firmware.interpreter import Interpreter
    from sim.firmware.peripherals import I2C, SPI, Pin

_COMMAND = 0


def _check_buffer(data: Any) -> None:
    if not isinstance(data, bytes | bytearray | memoryview):
        raise TypeError("object with buffer protocol required")


class I2CDisplayBus(i2cdisplaybus.I2CDisplayBus):
    def __init__(self, i2c: I2C, *, device_address: int) -> None:
        def write(address: int, buffer: bytes) -> None:
            with contextlib.suppress(OSError):  # Firmware ignores a write that fails.
                i2c.writeto(address, buffer)

        quiet = SimpleNamespace(try_lock=i2c.try_lock, unlock=i2c.unlock, writeto=write)
        super().__init__(quiet, device_address=device_address)

    def send(self, command: int, data: Any) -> None:
        _check_buffer(data)
        super().send(command, data)


class FourWire(Peripheral, fourwire.FourWire):
    """Blinka's own would go looking for the PC's pins, so none of it runs."""

    def __init__(
        self,
        interpreter: Interpreter,
        spi: SPI,
        *,
        command: Pin,
        chip_select: Pin | None,
        reset: Pin | None = None,
        baudrate: int = 24_000_000,
    ) -> None:
        wires = {"DC": command, "CS": chip_select, "RESET": reset}
        super().__init__(interpreter, *filter(None, wires.values()))
        self._reaches_screen = spi.reaches_screen and all(
            self._wired(role, pin) if pin else role not in self._handheld.wiring
            for role, pin in wires.items()
            if pin or role != "RESET"
        )
        if reset and self._wired("RESET", reset):
            self._handheld.oled.reset()  # Firmware gives the pin a pulse.
        self._high_pins = interpreter.high_pins
        self._spi = weakref.ref(spi)  # Firmware's own hold does not keep it from being collected.
        self._byte_us = 8e6 / baudrate

    def send(self, command: int, data: Any) -> None:
        _check_buffer(data)
        self._send(_COMMAND, 0, bytes((command,)))
        self._send(1 - _COMMAND, 0, data)

    def _send(self, kind: int, _select: int, data: Any) -> None:
        if not self._spi():
            raise SystemError("the SPI bus was collected: firmware waits for it for ever")
        if self._reaches_screen and self._handheld.oled.attached and self._out_of_reset():
            self._handheld.oled.shift(bytes(data), are_pixels=kind != _COMMAND)
        self._handheld.spend(int(len(data) * self._byte_us))

    def _out_of_reset(self) -> bool:
        pin = self._handheld.board.pins.get(self._handheld.wiring.get("RESET", ""))
        return pin is None or pin in self.pins or pin in self._high_pins

    def _free(self) -> bool:
        return True

    def _do_nothing(self) -> None:
        pass

    reset = _begin_transaction = _end_transaction = _do_nothing
