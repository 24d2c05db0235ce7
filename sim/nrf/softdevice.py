"""The core of a stand-in for Nordic's S140 6.1: its calls, event queues, settings and flash."""

import functools
import struct
from collections import deque
from collections.abc import Callable
from enum import IntEnum

from sim.nrf.air import Air
from sim.nrf.cpu import Cpu
from sim.nrf.table import Table

_PAGE_BYTES = 4096
_ERASE_MS, _WRITE_WORD_MS = 85, 0.041
_FLASH_DONE, _FLASH_FAILED = 2, 3
_EVENT_PRIORITY = 0xE000_E400 + 22
_NO_EFFECT = (
    "sd_ble_enable sd_ble_opt_set sd_ble_gap_appearance_set sd_ble_gap_tx_power_set "
    "sd_power_usbdetected_enable sd_power_usbpwrrdy_enable sd_power_usbremoved_enable "
    "sd_power_gpregret_set"
)
_WORK_WHILE_DISABLED = ("sd_softdevice_", "sd_flash_")


class Error(IntEnum):
    SOFTDEVICE_NOT_ENABLED = 2
    NO_MEM = 4
    NOT_FOUND = 5
    INVALID_PARAM = 7
    INVALID_STATE = 8
    DATA_SIZE = 12
    BUSY = 17
    CONN_COUNT = 18
    RESOURCES = 19
    INVALID_CONN_HANDLE = 0x3002
    INVALID_ADV_HANDLE = 0x3004
    SYS_ATTR_MISSING = 0x3401


class Event(IntEnum):
    CONNECTED = 0x10
    DISCONNECTED = 0x11
    CONN_PARAM_UPDATE = 0x12
    TIMEOUT = 0x1B
    ADV_REPORT = 0x1D
    CONN_PARAM_UPDATE_REQUEST = 0x1F
    ADV_SET_TERMINATED = 0x26
    PRIM_SRVC_DISC_RSP = 0x30
    CHAR_DISC_RSP = 0x32
    DESC_DISC_RSP = 0x33
    WRITE_RSP = 0x38
    HVX = 0x39
    EXCHANGE_MTU_RSP = 0x3A
    WRITE_CMD_TX_COMPLETE = 0x3C
    WRITE = 0x50
    SYS_ATTR_MISSING = 0x52
    EXCHANGE_MTU_REQUEST = 0x55
    HVN_TX_COMPLETE = 0x57


class Refusal(Exception):
    def __init__(self, error: Error) -> None:
        self.error = error


def require(condition: object, error: Error) -> None:
    if not condition:
        raise Refusal(error)


class SoftDevice:
    """Each method named sd_*, here or in a served part, answers the call of that name."""

    def __init__(self, cpu: Cpu, air: Air, log: list[str]) -> None:
        self.cpu, self.air = cpu, air
        self.enabled = False
        self.halted_until_ms = 0.0  # Writing flash stops both the processor and the radio.
        self.erases = 0
        self.erases_to_fail = 0  # A busy radio can leave the SoftDevice no time for one.
        self.on_disable: list[Callable[[], None]] = []
        self.max_connections = self.notification_queue = self.write_queue = 1
        self.max_uuids = 10
        self.table = Table()
        self._log, self._last_note = log, ""
        self._ble_events: deque[bytes] = deque()
        self._soc_events: deque[int] = deque()
        cpu.replace("nrfx_nvmc_page_erase", lambda at: self.sd_flash_page_erase(at // _PAGE_BYTES))
        cpu.replace("nrfx_nvmc_bytes_write", self._write_flash)

    def serve(self, *parts: object) -> None:
        for name in _NO_EFFECT.split():
            self._answer(name, lambda: None)
        for part in (self, *parts):
            for name in dir(part):
                if name.startswith("sd_"):
                    self._answer(name, getattr(part, name))

    def post(self, event: Event, connection: int, layout: str, *values: object) -> None:
        """`layout` is that of ble_evt_t after the connection handle."""
        body = struct.pack("<H" + layout, connection, *values)
        self._ble_events.append(struct.pack("<HH", event, 4 + len(body)) + body)
        self._note(f"{event.name} {body.hex()}")

    def has_events(self) -> bool:
        return bool(self._ble_events or self._soc_events)

    def on_air(self) -> bool:
        return self.enabled and self.air.now_ms >= self.halted_until_ms

    def sd_softdevice_enable(self) -> None:
        require(not self.enabled, Error.INVALID_STATE)
        self.enabled = True
        self.cpu.pack("B", _EVENT_PRIORITY, 6 << 5)

    def sd_softdevice_disable(self) -> None:
        self.enabled = False
        self._ble_events.clear()
        for forget in self.on_disable:
            forget()

    def sd_softdevice_is_enabled(self, answer: int) -> None:
        self.cpu.pack("B", answer, self.enabled)

    def sd_power_usbregstatus_get(self, answer: int) -> None:
        self.cpu.pack("I", answer, 0)

    def sd_ble_cfg_set(self, kind: int, settings: int) -> None:
        common, per_connection = self.cpu.unpack("BxB", settings)
        if kind == 0x01:
            self.max_uuids = common
        elif kind == 0x20:
            self.max_connections = per_connection
        elif kind == 0x21:
            self.write_queue = per_connection
        elif kind == 0x22:
            self.notification_queue = per_connection

    def sd_evt_get(self, into: int) -> Error | None:
        if not self._soc_events:
            return Error.NOT_FOUND
        self.cpu.pack("I", into, self._soc_events.popleft())
        return None

    def sd_ble_evt_get(self, into: int, size: int) -> Error | None:
        if not self._ble_events:
            return Error.NOT_FOUND
        require(len(self._ble_events[0]) <= self.cpu.unpack("H", size)[0], Error.DATA_SIZE)
        self.cpu.pack("H", size, len(self._ble_events[0]))
        self.cpu.write(into, self._ble_events.popleft())
        return None

    def sd_flash_page_erase(self, page: int) -> None:
        if self.enabled and self.erases_to_fail:
            self.erases_to_fail -= 1
            self._soc_events.append(_FLASH_FAILED)
            return
        self.erases += 1
        self.cpu.write(page * _PAGE_BYTES, b"\xff" * _PAGE_BYTES)
        self._halt(_ERASE_MS)

    def sd_flash_write(self, into: int, source: int, words: int) -> None:
        self._write_flash(into, source, 4 * words)

    def _write_flash(self, into: int, source: int, size: int) -> None:
        pairs = zip(self.cpu.read(into, size), self.cpu.read(source, size), strict=True)
        self.cpu.write(into, bytes(old & new for old, new in pairs))
        self._halt(size / 4 * _WRITE_WORD_MS)

    def _halt(self, duration_ms: float) -> None:
        self._note(f"flash busy for {duration_ms:.0f} ms")
        self.halted_until_ms = self.air.now_ms + duration_ms
        if self.enabled:
            self._soc_events.append(_FLASH_DONE)
        self.cpu.pause()

    def _answer(self, name: str, method: Callable[..., Error | None]) -> None:
        always = name.startswith(_WORK_WHILE_DISABLED)

        @functools.wraps(method)
        def call(*arguments: int) -> int:
            try:
                require(always or self.enabled, Error.SOFTDEVICE_NOT_ENABLED)
                return method(*arguments) or 0
            except Refusal as refusal:
                self._note(f"{name}: {refusal.error.name}")
                if refusal.error in (Error.BUSY, Error.RESOURCES):
                    self.cpu.pause()  # Firmware will ask again and again: once a slice is enough.
                return refusal.error

        self.cpu.replace(name, call)

    def _note(self, text: str) -> None:
        if text != self._last_note:
            self._log.append(f"{self.air.now_ms:.0f} {text}")
        self._last_note = text
