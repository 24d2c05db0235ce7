"""Stand-ins for board, busio, keypad and the like. A part works only on its own wires."""

from __future__ import annotations

import errno
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from sim.firmware import bleio
from sim.parts.cable import End

if TYPE_CHECKING:
    from sim.firmware.interpreter import Interpreter

_I2C_TIMEOUT_US = 1_000_000


@dataclass(frozen=True)
class Pin:
    id: str


def modules(interpreter: Interpreter) -> dict[str, Any]:
    board = interpreter.handheld.board
    pins = {name: interpreter.pins[pin] for name, pin in board.pins.items()}
    buses = {bus.__name__: partial(bus, interpreter) for bus in (I2C, SPI, UART)}
    found = {
        "board": SimpleNamespace(board_id=board.id, **pins),
        "busio": SimpleNamespace(**buses),
        "neopixel_write": SimpleNamespace(neopixel_write=Output.show_pixel),
        "digitalio": SimpleNamespace(DigitalInOut=partial(Output, interpreter)),
        "keypad": SimpleNamespace(Keys=partial(Keys, interpreter), Event=Event),
        "pwmio": SimpleNamespace(PWMOut=partial(PWMOut, interpreter)),
        "_bleio": bleio.module(interpreter),
    }
    if board.family == "nrf":
        found["memorymap"] = SimpleNamespace(AddressRange=partial(PinRegister, interpreter))
    return found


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
        return self._handheld.board.pins.get(self._handheld.wiring.get(role, "")) == pin.id


class I2C(Peripheral):
    def __init__(
        self, interpreter: Interpreter, scl: Pin, sda: Pin, *, frequency: int = 100_000
    ) -> None:
        if numbers := _rp2_numbers(interpreter, scl, sda):
            clock, data = numbers
            if data % 2 or clock % 4 != data % 4 + 1:
                raise ValueError("Invalid pins")
        super().__init__(interpreter, scl, sda)
        self._oled = self._handheld.oled
        # The pull-ups are on the screen's own board.
        wired = self._oled.attached and self._wired("SCL", scl) and self._wired("SDA", sda)
        if self._handheld.clock_shorted or not wired:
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
        """Firmware's probe."""
        if self._handheld.clock_shorted:
            never_ends = self._handheld.board.family == "nrf"
            self._handheld.spend(1 << 60 if never_ends else _I2C_TIMEOUT_US)
            raise TimeoutError("Clock stretch too long")
        return self._oled.attached and address == self._oled.address

    def writeto(self, address: int, buffer: bytes) -> None:
        if not (self.pins and self._locked):
            raise RuntimeError("Function requires lock")
        if self._handheld.clock_shorted and buffer:
            self._handheld.spend(_I2C_TIMEOUT_US)
            raise OSError(errno.ETIMEDOUT, "ETIMEDOUT")
        if not self.answers(address):
            # An ESP32's driver may report a missing device as a general failure.
            raise OSError(errno.EIO if self._handheld.board.family == "esp32" else errno.ENODEV, "")
        self._oled.receive(bytes(buffer))
        self._handheld.spend(int((len(buffer) + 1) * self._byte_us))


class SPI(Peripheral):
    def __init__(self, interpreter: Interpreter, clock: Pin, MOSI: Pin) -> None:
        if numbers := _rp2_numbers(interpreter, clock, MOSI):
            tick, data = numbers
            if (tick % 4, data % 4) != (2, 3) or tick // 8 % 2 != data // 8 % 2:
                raise ValueError("Invalid pins")
        super().__init__(interpreter, clock, MOSI)
        self.reaches_screen = self._wired("SCK", clock) and self._wired("MOSI", MOSI)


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
        if numbers := _rp2_numbers(interpreter, tx, rx):
            out, into = numbers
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
        self._rx_pin, self._floating = rx.id, interpreter.floating_pins
        if self._handheld.board.family == "nrf":
            self._floating.add(rx.id)
        if self._rx:
            self._rx.arrived(self._handheld.now_us)  # Nobody was listening to those.

    @property
    def in_waiting(self) -> int:
        data = self._rx.arrived(self._handheld.now_us) if self._rx else b""
        if self._rx_pin in self._floating and isinstance(self._rx, End):
            data += self._rx.hum()
        if data:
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


def _rp2_numbers(interpreter: Interpreter, *pins: Pin) -> list[int]:
    """On RP2 chips, only some pins go together. Empty on others, or where we lack the numbers."""
    if interpreter.handheld.board.family != "rp2":
        return []
    if any(pin.id.startswith("CYW") for pin in pins):  # Those of the Pico W's radio chip.
        raise ValueError("Invalid pins")
    return [int(pin.id) for pin in pins] if all(pin.id.isdigit() for pin in pins) else []


@dataclass
class Event:
    key_number: int = 0
    pressed: bool = True


class _Events:
    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        self.get_into = keys.take_event
        self.clear = keys.drop_events

    def get(self) -> Event | None:
        return event if self.get_into(event := Event()) else None

    def __bool__(self) -> bool:
        return self._keys.has_event()


class Keys(Peripheral):
    def __init__(
        self,
        interpreter: Interpreter,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        super().__init__(interpreter, *pins)
        handheld = self._handheld
        self.events = _Events(self)
        self._max_events = max_events
        self._interval_us = int(interval * 1e6)
        self._debounce_us = (debounce_threshold - 1) * self._interval_us
        to_ground = pull and not value_when_pressed
        self._numbers = {
            role.lower(): number
            for number, pin in enumerate(pins)
            for role in handheld.wiring
            if to_ground and self._wired(role, pin)
        }
        self._changes = handheld.button_changes
        self._changes.clear()
        # The first scan is made at once.
        self._changes.extend((0, name, True) for name in sorted(handheld.pressed))

    def has_event(self) -> bool:
        if not self._changes:
            return False
        time_us = self._changes[0][0] + self._debounce_us
        return time_us - time_us % -self._interval_us <= self._handheld.now_us

    def take_event(self, event: Event) -> bool:
        changes = self._changes
        while self.has_event():
            while len(changes) > self._max_events:  # A full queue drops the newest.
                changes.pop()
            _, name, pressed = changes.popleft()
            if name in self._numbers:
                event.key_number, event.pressed = self._numbers[name], pressed
                return True
        self._handheld.spend(20)
        return False

    def drop_events(self) -> None:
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
        self._high_pins = interpreter.high_pins
        self._variable = variable_frequency
        self._frequency = frequency
        self.duty_cycle = duty_cycle

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        self._duty_cycle = duty_cycle
        amplifier = self._handheld.board.pins.get("SPEAKER_ENABLE")
        if self._audible and (amplifier is None or amplifier in self._high_pins):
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
        self._pin, self._high_pins = pin.id, interpreter.high_pins
        self._is_led = pin.id == self._handheld.board.pins.get("LED")
        self._value: bool | None = None

    def deinit(self) -> None:
        self._high_pins -= self.pins
        super().deinit()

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
        (self._high_pins.add if value else self._high_pins.discard)(self._pin)
        if self._is_led:
            self._handheld.led = self._value != self._handheld.board.id.lower().startswith("seee")

    def show_pixel(self, colours: bytes) -> None:
        pins = self._handheld.board.pins
        powered = "NEOPIXEL_POWER" not in pins or pins["NEOPIXEL_POWER"] in self._high_pins
        if self._pin == pins.get("NEOPIXEL") and powered:
            self._handheld.led = any(colours)


class PinRegister:
    """Of an nRF's memory map, only the PIN_CNF registers."""

    def __init__(self, interpreter: Interpreter, *, start: int, length: int) -> None:
        port, offset = divmod(start - 0x5000_0700, 0x300)
        if port not in (0, 1) or offset % 4 or offset >= 128 or length != 4:
            raise NotImplementedError("the simulator has only the pins' own registers")
        self._pin, self._floating = f"P{port}_{offset // 4:02}", interpreter.floating_pins

    def __setitem__(self, part: slice, value: bytes) -> None:
        is_pulled_up_input = part.indices(4) == (0, 4, 1) and value == b"\x0c\0\0\0"
        (self._floating.discard if is_pulled_up_input else self._floating.add)(self._pin)
