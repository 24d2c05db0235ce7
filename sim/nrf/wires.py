"""The board's pins: buttons, the screen's I2C bus and the link cable."""

from collections.abc import Callable

from sim.nrf.air import Air
from sim.nrf.cpu import Cpu
from sim.parts.cable import End
from sim.parts.oled import Oled

GPIO = 0x5000_0000

_BUTTON_PINS = {"up": 40, "down": 7, "left": 26, "right": 27, "a": 6, "b": 8}  # D5, D6, D9 to D12
_SCL_PIN, _RX_PIN = 11, 24
_LEVELS, _SETTINGS, _SECOND_PORT = 0x510, 0x700, 0x300
_PULL_UP = 3 << 2
_I2C_BYTE_MS, _UART_BYTE_US = 9 / 400, 87
_I2C_TIMEOUT_MS = 1000
_NO_DEVICE, _TIMED_OUT = -19, -116
_NRFX_SUCCESS = 0x0BAD_0000
_UART_BUFFER_BYTES = 256


class Wires:
    _cpu: Cpu
    _wait: Callable[[float], None]

    def __init__(self, air: Air, socket: End) -> None:
        self.oled = Oled()
        self.pixel_changes: list[float] = []
        self._air, self._socket = air, socket
        self._low: set[int] = set()
        self._received = b""

    def attach(self, cpu: Cpu, wait: Callable[[float], None]) -> None:
        self._cpu, self._wait = cpu, wait
        self._show_levels()
        cpu.replace("common_hal_busio_i2c_probe", self._probe)
        cpu.replace("common_hal_busio_i2c_write", self._i2c_write)
        cpu.replace("nrfx_uarte_init", self._open_uart)
        cpu.replace("nrfx_uarte_rx", lambda: _NRFX_SUCCESS)
        cpu.replace("nrfx_uarte_uninit", lambda: None)
        cpu.replace("common_hal_busio_uart_rx_characters_available", self._in_waiting)
        cpu.replace("common_hal_busio_uart_read", self._uart_read)
        cpu.replace("common_hal_busio_uart_write", self._uart_write)

    def button(self, name: str, pressed: bool) -> None:
        self._ground(_BUTTON_PINS[name], pressed)

    def short_clock(self, shorted: bool) -> None:
        self._ground(_SCL_PIN, shorted)

    def _ground(self, pin: int, low: bool) -> None:
        self._low = self._low | {pin} if low else self._low - {pin}
        self._show_levels()

    def _show_levels(self) -> None:
        levels = ~sum(1 << pin for pin in self._low)
        for port in range(2):
            word = levels >> 32 * port & 0xFFFF_FFFF
            self._cpu.pack("I", GPIO + _LEVELS + port * _SECOND_PORT, word)

    def _probe(self, _bus: int, address: int) -> bool:
        if _SCL_PIN in self._low:
            self._wait(float("inf"))  # Firmware waits for a stop that never comes.
        return self.oled.attached and address == self.oled.address

    def _i2c_write(self, _bus: int, address: int, source: int, size: int) -> int:
        if _SCL_PIN in self._low:
            self._wait(_I2C_TIMEOUT_MS)
            return _TIMED_OUT
        if not self._probe(_bus, address):
            return _NO_DEVICE
        before = self.oled.pages()
        self.oled.receive(self._cpu.read(source, size))
        self._wait((size + 1) * _I2C_BYTE_MS)
        if self.oled.pages() != before:
            self.pixel_changes.append(self._air.now_ms + (size + 1) * _I2C_BYTE_MS)
        return 0

    def _open_uart(self) -> int:
        self._in_waiting()
        self._received = b""  # Nobody was listening to those.
        self._cpu.pack("I", GPIO + _SETTINGS + 4 * _RX_PIN, 0)  # As nrfx does: an input, no pull.
        return _NRFX_SUCCESS

    def _in_waiting(self) -> int:
        self._received += self._socket.arrived(round(self._air.now_ms * 1000))
        (settings,) = self._cpu.unpack("I", GPIO + _SETTINGS + 4 * _RX_PIN)
        if settings & _PULL_UP != _PULL_UP:
            self._received += self._socket.hum()
        self._received = self._received[:_UART_BUFFER_BYTES]
        return len(self._received)

    def _uart_read(self, _uart: int, into: int, size: int) -> int:
        data, self._received = self._received[:size], self._received[size:]
        self._cpu.write(into, data)
        return len(data)

    def _uart_write(self, _uart: int, source: int, size: int) -> int:
        data = self._cpu.read(source, size)
        self._socket.send(data, round(self._air.now_ms * 1000), _UART_BYTE_US)
        self._wait(size * _UART_BYTE_US / 1000)
        return size
