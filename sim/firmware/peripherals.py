"""Stand-ins for board, busio, digitalio, keypad and pwmio. A part works only on its own wires."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from sim.firmware import bleio

if TYPE_CHECKING:
    from sim.firmware.interpreter import Interpreter


@dataclass(frozen=True)
class Pin:
    id: str


def modules(interpreter: Interpreter) -> dict[str, Any]:
    board = interpreter.handheld.board
    pins = {name: Pin(pin) for name, pin in board.pins.items()}
    return {
        "board": SimpleNamespace(board_id=board.id, **pins),
        "busio": SimpleNamespace(I2C=partial(I2C, interpreter), UART=partial(UART, interpreter)),
        "digitalio": SimpleNamespace(DigitalInOut=partial(Output, interpreter)),
        "keypad": SimpleNamespace(Keys=partial(Keys, interpreter), Event=Event),
        "pwmio": SimpleNamespace(PWMOut=partial(PWMOut, interpreter)),
        "_bleio": bleio.module(interpreter),
    }


class Peripheral:
    def __init__(self, interpreter: Interpreter, *pins: Pin) -> None:
        self._handheld = interpreter.handheld
        self._claimed = interpreter.claimed_pins
        self.pins = {pin.id for pin in pins}
        for pin in pins:
            if pin.id in self._claimed or pins.count(pin) > 1:
                names = self._handheld.board.pins
                raise ValueError(f"{next(n for n in names if names[n] == pin.id)} in use")
        self._claimed |= self.pins

    def deinit(self) -> None:
        self._claimed -= self.pins
        self.pins = set()

    def _wired(self, role: str, pin: Pin) -> bool:
        return self._handheld.board.pins[self._handheld.wiring[role]] == pin.id


class I2C(Peripheral):
    def __init__(
        self, interpreter: Interpreter, scl: Pin, sda: Pin, *, frequency: int = 100_000
    ) -> None:
        if interpreter.handheld.board.family == "rp2":
            clock, data = _numbers(scl, sda)
            if data % 2 or clock % 4 != data % 4 + 1:
                raise ValueError("Invalid pins")
        super().__init__(interpreter, scl, sda)
        self._oled = self._handheld.oled
        # The pull-ups are on the screen's own board.
        if not (self._oled.attached and self._wired("SCL", scl) and self._wired("SDA", sda)):
            self.deinit()
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self._byte_us = 9e6 / frequency
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def probe(self, address: int) -> bool:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        return self.answers(address)

    def answers(self, address: int) -> bool:
        return self._oled.attached and address == self._oled.address

    def writeto(self, address: int, buffer: bytes) -> None:
        if self.answers(address):  # Firmware's display bus ignores a write that fails.
            self._oled.receive(bytes(buffer))
        self._handheld.spend(int((len(buffer) + 1) * self._byte_us))


class UART(Peripheral):
    def __init__(
        self,
        interpreter: Interpreter,
        tx: Pin,
        rx: Pin,
        *,
        baudrate: int = 9600,
        timeout: float = 1,
        receiver_buffer_size: int = 64,
    ) -> None:
        if interpreter.handheld.board.family == "rp2":
            out, into = _numbers(tx, rx)
            if (out % 4, into % 4) != (0, 1) or (out + 4) // 8 % 2 != (into + 4) // 8 % 2:
                raise ValueError("Invalid pins")
        super().__init__(interpreter, tx, rx)
        socket = self._handheld.socket
        self._tx = socket if self._wired("TX", tx) else None
        self._rx = socket if self._wired("RX", rx) else None
        self._byte_us = round(1e7 / baudrate)
        self._timeout_us = int(timeout * 1e6)
        self._size = receiver_buffer_size
        self._buffer = b""
        if self._rx:
            self._rx.arrived(self._handheld.now_us)  # Nobody was listening to those.

    @property
    def in_waiting(self) -> int:
        if self._rx and (data := self._rx.arrived(self._handheld.now_us)):
            self._buffer = (self._buffer + data)[: self._size]  # Overflow is silent.
        return len(self._buffer)

    def read(self, count: int = 1 << 16) -> bytes | None:
        if self.in_waiting < count:
            self._handheld.spend(self._timeout_us + 20)
        count = min(count, self.in_waiting)
        data, self._buffer = self._buffer[:count], self._buffer[count:]
        return data or None

    def write(self, data: bytes) -> int:
        if not self.pins:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        if self._tx:
            self._tx.send(bytes(data), self._handheld.now_us, self._byte_us)
        queued = 32 if self._handheld.board.family == "rp2" else 0
        self._handheld.spend(max(len(data) - queued, 0) * self._byte_us)
        return len(data)


def _numbers(*pins: Pin) -> list[int]:
    if not all(pin.id.isdigit() for pin in pins):
        raise ValueError("Invalid pins")
    return [int(pin.id) for pin in pins]


@dataclass
class Event:
    key_number: int = 0
    pressed: bool = True


class Keys(Peripheral):
    """Is its own `events` queue."""

    def __init__(
        self,
        interpreter: Interpreter,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        super().__init__(interpreter, *pins)
        handheld = self._handheld
        self.events = self
        self._max_events = max_events
        self._interval_us = int(interval * 1e6)
        to_ground = pull and not value_when_pressed
        self._numbers = {
            role.lower(): number
            for number, pin in enumerate(pins)
            for role in handheld.wiring
            if to_ground and self._wired(role, pin)
        }
        self._changes = handheld.button_changes
        self._changes.clear()
        self._changes.extend((handheld.now_us, name, True) for name in sorted(handheld.pressed))

    def get_into(self, event: Event) -> bool:
        changes = self._changes
        while changes:
            while len(changes) > self._max_events:  # A full queue drops the newest.
                changes.pop()
            time_us, name, pressed = changes[0]
            if time_us - time_us % -self._interval_us > self._handheld.now_us:
                break  # Not scanned yet.
            changes.popleft()
            if name in self._numbers:
                event.key_number, event.pressed = self._numbers[name], pressed
                return True
        self._handheld.spend(20)
        return False

    def get(self) -> Event | None:
        return event if self.get_into(event := Event()) else None

    def clear(self) -> None:
        self._changes.clear()


class PWMOut(Peripheral):
    def __init__(
        self,
        interpreter: Interpreter,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        super().__init__(interpreter, pin)
        self._audible = self._wired("PIEZO", pin)
        self._variable = variable_frequency
        self._frequency = frequency
        self.duty_cycle = duty_cycle

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        self._duty_cycle = duty_cycle
        if self._audible:
            self._handheld.tone_hertz = self._frequency if 0 < duty_cycle < 0xFFFF else 0

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, frequency: int) -> None:
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        if frequency <= 0:
            raise ValueError("Invalid frequency")
        self._frequency = frequency
        self.duty_cycle = self._duty_cycle


class Output(Peripheral):
    def __init__(self, interpreter: Interpreter, pin: Pin) -> None:
        super().__init__(interpreter, pin)
        self._is_led = pin.id == self._handheld.board.pins["LED"]
        self._value: bool | None = None

    def switch_to_output(self, value: bool = False) -> None:
        self._value = False
        self.value = value

    @property
    def value(self) -> bool:
        return bool(self._value)

    @value.setter
    def value(self, value: bool) -> None:
        if self._value is None:
            raise AttributeError("Cannot set value when direction is input.")
        self._value = bool(value)
        if self._is_led:
            self._handheld.led = self._value != self._handheld.board.id.startswith("Seeed")
