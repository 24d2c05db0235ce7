"""A stand-in for _bleio, after the nRF and ESP32 ports. docs/inside/radio.md has its model."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING

from sim.firmware import gatt
from sim.firmware.gatt import BluetoothError, Connection
from sim.firmware.system import Reset
from sim.parts.air import Beacon, Station

if TYPE_CHECKING:
    from sim.firmware.interpreter import Interpreter

_ADVERTISEMENT_BYTES = 31  # Longer ones are "extended", and only an extended scan hears them.
_EXTENDED_BYTES = 238
_ENTRY_OVERHEAD_BYTES = 19
_STEP_US = 5000  # A blocking call lets the rest of the room move on this often.
_NRF_INTERVAL_US = 30_000
_MTU_EVENTS = 2  # The first exchange of a connection: a question and its answer.


def module(interpreter: Interpreter) -> SimpleNamespace:
    """RP2 boards have the module too, for a coprocessor that is not there."""
    adapter = Adapter(interpreter) if interpreter.handheld.board.has_radio else None
    return SimpleNamespace(
        adapter=adapter,
        Address=Address,
        Attribute=gatt.Attribute,
        BluetoothError=BluetoothError,
        Characteristic=gatt.Characteristic,
        CharacteristicBuffer=gatt.CharacteristicBuffer,
        PacketBuffer=gatt.PacketBuffer,
        RoleError=gatt.RoleError,
        SecurityError=gatt.SecurityError,
        Service=partial(gatt.Service, adapter) if adapter else _no_adapter,
        UUID=gatt.UUID,
    )


def _no_adapter(*_: object, **__: object) -> None:
    raise BluetoothError("Adapter not enabled")


@dataclass(frozen=True)
class Address:
    address_bytes: bytes


@dataclass(frozen=True)
class ScanEntry:
    address: Address
    advertisement_bytes: bytes
    rssi: int
    connectable: bool
    scan_response: bool

    def matches(self, prefixes: bytes, *, match_all: bool = True) -> bool:
        fields = list(_fields(self.advertisement_bytes))
        found = [any(field.startswith(start) for field in fields) for start in _fields(prefixes)]
        return not prefixes or (all(found) if match_all else any(found))


def _fields(data: bytes) -> Iterator[bytes]:
    """Each begins with its length, which need not be true."""
    while data and data[0]:
        yield bytes(data[1 : 1 + data[0]])
        data = data[1 + data[0] :]


@dataclass
class ScanResults:
    _adapter: Adapter
    _listened_us: int
    _end_us: float
    _wanted: Callable[[ScanEntry], bool]
    _free_bytes: int

    def __post_init__(self) -> None:
        self._entries: deque[ScanEntry] = deque()

    def __iter__(self) -> ScanResults:
        return self

    def __next__(self) -> ScanEntry:
        self._adapter._wait(lambda: not self._running() or bool(self._entries))
        if not self._entries:
            raise StopIteration
        self._free_bytes += _ENTRY_OVERHEAD_BYTES + len(self._entries[0].advertisement_bytes)
        return self._entries.popleft()

    def _running(self) -> bool:
        now_us = int(min(self._adapter._handheld.now_us, self._end_us))
        for beacon in self._adapter._air.heard(self._listened_us, now_us):
            address = Address(beacon.address)
            self._keep(ScanEntry(address, beacon.data, beacon.rssi, beacon.connectable, False))
            if response := beacon.scan_response:
                self._keep(ScanEntry(address, response, beacon.rssi, beacon.connectable, True))
        self._listened_us = now_us
        return now_us < self._end_us

    def _keep(self, entry: ScanEntry) -> None:
        size = _ENTRY_OVERHEAD_BYTES + len(entry.advertisement_bytes)
        if size <= self._free_bytes and self._wanted(entry):
            self._free_bytes -= size
            self._entries.append(entry)


class Adapter:
    def __init__(self, interpreter: Interpreter) -> None:
        handheld = self._handheld = interpreter.handheld
        self._interpreter = interpreter
        self._air = handheld.room.air
        # Not from the room's seed: a saved match must find its partner in a later run too.
        address = random.Random(handheld.room.handhelds.index(handheld)).randbytes(6)
        self.address = Address(address)
        self.name = f"CIRCUITPY{address[1]:02x}{address[0]:02x}"
        is_nrf = handheld.board.platform.startswith("nRF")
        self._is_esp32 = handheld.board.family == "esp32"
        self._station = Station(address, _NRF_INTERVAL_US if is_nrf else 0)
        self._connections: tuple[Connection, ...] = ()
        self._scan: ScanResults | None = None
        interpreter.at_shut_down.append(partial(self._air.switch_off, self._station))
        interpreter.crashes_at_end = lambda: self._is_unlucky() and self.connected

    @property
    def advertising(self) -> bool:
        return self._station.address in self._air.beacons

    @property
    def connected(self) -> bool:
        return bool(self.connections)

    @property
    def connections(self) -> tuple[Connection, ...]:
        """An ESP32 leaves out those that have not had their first exchange."""
        self._catch_up()
        least = _MTU_EVENTS * self._is_esp32
        return tuple(each for each in self._connections if each._channel.events >= least)

    def start_advertising(
        self,
        data: bytes,
        *,
        scan_response: bytes | None = None,
        connectable: bool = True,
        timeout: int = 0,
        interval: float = 0.1,
    ) -> None:
        if timeout:
            raise NotImplementedError("the simulator's advertisements have no timeout")
        if not 0.02 <= interval <= 10.24:
            raise ValueError("interval must be in range 0.02-10.24")
        if len(data) > _ADVERTISEMENT_BYTES and scan_response:
            raise BluetoothError("Extended advertisements with scan response not supported.")
        if self.advertising:
            raise BluetoothError("Already advertising.")
        if len(data) > _EXTENDED_BYTES:
            raise ValueError("Data too large for advertisement packet")
        self._air.beacons[self._station.address] = Beacon(
            self._station.address,
            bytes(data),
            bytes(scan_response or b""),
            connectable,
            interval_us=int(interval * 1e6) + 5000,  # Radios add a random 0 to 10 ms.
            start_us=self._handheld.now_us,
            rssi=self._air.rssi,
            station=self._station,
        )

    def stop_advertising(self) -> None:
        self._air.beacons.pop(self._station.address, None)

    def start_scan(
        self,
        *,
        prefixes: bytes = b"",
        buffer_size: int = 512,
        extended: bool = False,
        timeout: float | None = None,
        interval: float = 0.1,
        window: float = 0.1,
        minimum_rssi: int = -80,
        active: bool = True,
    ) -> ScanResults:
        if timeout and timeout < interval:
            raise ValueError("non-zero timeout must be >= interval")
        if window > interval:
            raise ValueError("window must be <= interval")
        if self._scan and self._scan._running():
            raise BluetoothError("Scan already in progress. Stop with stop_scan.")
        if self.advertising:
            raise BluetoothError("Unknown system firmware error: 0011")  # Busy.

        def wanted(entry: ScanEntry) -> bool:
            return (
                entry.rssi >= minimum_rssi
                and (active or not entry.scan_response)
                and (extended or len(entry.advertisement_bytes) <= _ADVERTISEMENT_BYTES)
                and entry.matches(prefixes, match_all=False)
            )

        now_us = self._handheld.now_us
        end_us = now_us + round(timeout * 1e6) if timeout else float("inf")
        self._scan = ScanResults(self, now_us, end_us, wanted, buffer_size)
        return self._scan

    def stop_scan(self) -> None:
        if self._scan:
            self._scan._end_us = self._scan._listened_us
            self._scan = None

    def connect(self, address: Address, *, timeout: float) -> Connection | gatt.UnusedSlot:
        """Waits for that address's next advertisement. A timeout of 0 is for ever."""
        self.stop_scan()
        handheld = self._handheld
        end_us = handheld.now_us + (timeout * 1e6 or float("inf"))
        while handheld.now_us < end_us:
            handheld.spend(_STEP_US)
            for beacon in self._air.heard(handheld.now_us - _STEP_US, handheld.now_us):
                if beacon.station and beacon.connectable and Address(beacon.address) == address:
                    channel = self._air.connect(self._station, beacon.station, handheld.now_us)
                    self._connections += (Connection(self, channel),)
                    return self._settled(self._connections[-1], end_us)
        if self._is_esp32:
            return gatt.UnusedSlot()
        raise BluetoothError("Failed to connect: timeout")

    def _settled(self, connection: Connection, end_us: float) -> Connection | gatt.UnusedSlot:
        """An ESP32 waits for the first exchange too. If that is late, the connection stays."""
        if not self._is_esp32:
            return connection
        self._wait(lambda: connection in self.connections, (end_us - self._handheld.now_us) / 1e6)
        return connection if connection in self.connections else gatt.UnusedSlot()

    def _is_unlucky(self) -> bool:
        return self._is_esp32 and self._air.unlucky

    def _allocate_from_radio(self) -> None:
        if self._is_unlucky() and self._interpreter.collects:
            raise Reset("WATCHDOG")

    def _catch_up(self) -> None:
        now_us = self._handheld.now_us
        self._station.channels = [each for each in self._station.channels if each.advance(now_us)]
        if self._station.corrupt:
            raise SystemError("a freed characteristic is still in the firmware's event list")
        known = {connection._channel: connection for connection in self._connections}
        self._connections = tuple(
            known.get(channel) or Connection(self, channel) for channel in self._station.channels
        )

    def _wait(self, ready: Callable[[], bool], timeout: float = float("inf")) -> None:
        end_us = self._handheld.now_us + timeout * 1e6
        while not ready() and self._handheld.now_us < end_us:
            self._handheld.spend(_STEP_US)
