"""What is between radios: advertisements, connections and strangers.

Nothing here runs by itself. Whoever looks at a connection first plays it forward to the present.
"""

from __future__ import annotations

import random
import weakref
from collections import deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from sim.parts.cable import Faults

if TYPE_CHECKING:
    from collections.abc import Callable

    from sim.firmware.gatt import CharacteristicBuffer, Service

_SUPERVISION_US = 4_000_000  # Firmware gives up on a peer after this much silence.
_UPDATE_EVENTS = 6  # A new interval is announced this many events ahead.
_MISSED_ADVERTISEMENTS = 0.1  # Scanners hop between channels, and packets collide.


@dataclass(eq=False)
class Station:
    """A radio, from one start of code.py to its end."""

    address: bytes
    preferred_interval_us: int = 0  # What it asks of a caller, if anything.
    on: bool = True
    channels: list[Channel] = field(default_factory=list)
    services: list[Service] = field(default_factory=list)
    buffers: list[CharacteristicBuffer] = field(default_factory=list)
    listed: list[weakref.ref] = field(default_factory=list)  # An ESP32's event list.
    corrupt: bool = False  # Whether an event has met a freed entry there.


@dataclass
class Beacon:
    """One advertiser. Only those with a station ever answer a call."""

    address: bytes
    data: bytes
    scan_response: bytes = b""
    connectable: bool = True
    interval_us: int = 100_000
    start_us: int = 0
    rssi: int = -55
    station: Station | None = None


class Channel:
    """A connection. Packets cross only at its events, one interval apart."""

    def __init__(self, air: Air, central: Station, peripheral: Station, now_us: int) -> None:
        self._air = air
        self.central, self.peripheral = central, peripheral
        self.open = True
        self.ending = False
        self.events = 0  # Those at which the two heard each other.
        self.interval_us = 1250 * air.chance.randint(12, 240)  # A caller offers 15 to 300 ms.
        self.queues: dict[Station, deque[tuple[int, bytes]]] = {
            central: deque(),
            peripheral: deque(),
        }
        self.subscribed: set[int] = set()
        self.subscribing: set[int] = set()
        self.at_event: list[Callable[[], None]] = []  # Called after each one that was heard.
        self._contact_us = self._event_us = now_us
        self._update: tuple[int, int] | None = None
        if peripheral.preferred_interval_us:
            self.change_interval(peripheral.preferred_interval_us)

    def change_interval(self, interval_us: int) -> None:
        self._update = self.events + _UPDATE_EVENTS, interval_us

    def advance(self, now_us: int) -> bool:
        """Whether it is still open."""
        while self.open and self._event_us + self.interval_us <= now_us:
            self._event_us += self.interval_us
            if self._air.in_range and self.central.on and self.peripheral.on:
                self._meet()
            else:
                self.open = self._event_us - self._contact_us < _SUPERVISION_US
        return self.open

    def _meet(self) -> None:
        self._contact_us = self._event_us
        self.events += 1
        self.subscribed |= self.subscribing
        if self._update and self.events >= self._update[0]:
            self.interval_us, self._update = self._update[1], None
        self._deliver(self.central, self.peripheral)
        self._deliver(self.peripheral, self.central)
        self.open = not self.ending
        for call in self.at_event:
            call()

    def _deliver(self, sender: Station, receiver: Station) -> None:
        queue = self.queues[sender]
        receiver.corrupt |= bool(queue) and not all(entry() for entry in receiver.listed)
        while queue:
            handle, packet = queue.popleft()
            packet = self._air.damage(packet)
            for buffer in receiver.buffers:
                buffer._hear(handle, sender is self.peripheral, packet)


class Air:
    def __init__(self, faults: Faults, chance: random.Random, clock_us: Callable[[], int]) -> None:
        self.faults = faults
        self.chance = chance
        self.beacons: dict[bytes, Beacon] = {}
        self._clock_us = clock_us
        self._channels: list[Channel] = []
        self._in_range = True
        self.unlucky = False  # Whether an ESP32's two occasional crashes come every time.
        self.rssi = -55  # How loud handhelds are to each other, in dBm.

    @property
    def in_range(self) -> bool:
        """Set it to False, and no radio hears any other."""
        return self._in_range

    @in_range.setter
    def in_range(self, in_range: bool) -> None:
        self.channels()  # What has happened so far happened at the old distance.
        self._in_range = in_range

    def channels(self) -> list[Channel]:
        """The connections that are open."""
        now_us = self._clock_us()
        self._channels = [channel for channel in self._channels if channel.advance(now_us)]
        return self._channels

    def add_strangers(self, count: int) -> None:
        """Phones, watches and tags, half of them with advertisements that do not parse."""
        for number in range(count):
            self.add_stranger(_stranger_data(number, self.chance))

    def add_stranger(self, data: bytes) -> Beacon:
        chance = self.chance
        beacon = Beacon(chance.randbytes(6), data, rssi=chance.randint(-75, -40))
        beacon.interval_us = chance.randrange(20_000, 300_000)
        self.beacons[beacon.address] = beacon
        return beacon

    def heard(self, after_us: int, until_us: int) -> list[Beacon]:
        """The advertisers that a scanner catches between two moments."""
        return [
            beacon
            for beacon in self.beacons.values()
            if self._in_range
            and until_us >= beacon.start_us
            and (until_us - beacon.start_us) % beacon.interval_us < until_us - after_us
            and self.chance.random() >= _MISSED_ADVERTISEMENTS
        ]

    def connect(self, central: Station, peripheral: Station, now_us: int) -> Channel:
        del self.beacons[peripheral.address]  # Being called ends the advertising.
        channel = Channel(self, central, peripheral, now_us)
        self._channels = [each for each in self._channels if each.open]
        for channels in (self._channels, central.channels, peripheral.channels):
            channels.append(channel)
        return channel

    def switch_off(self, station: Station) -> None:
        self.channels()
        station.on = False
        self.beacons.pop(station.address, None)

    def damage(self, packet: bytes) -> bytes:
        faults, chance = self.faults, self.chance
        if chance.random() < faults.loss:
            faults.dropped += 1
            return b""
        if packet and chance.random() < faults.noise:
            faults.altered += 1
            altered = bytearray(packet)
            altered[chance.randrange(len(packet))] ^= chance.randrange(1, 256)
            return bytes(altered)
        return packet


def _stranger_data(number: int, chance: random.Random) -> bytes:
    flags = b"\x02\x01\x06"
    kinds = (
        flags + b"\x06\x09Watch",
        flags + b"\x1e\xff" + chance.randbytes(4),  # A field longer than the packet.
        flags + b"\x1a\xff\x4c\x00" + chance.randbytes(23),
        flags + b"\x05",  # A length, and then nothing.
        flags + b"\x0c\xff\xff\xff" + chance.randbytes(9),  # Another hobbyist's own data.
        flags + b"\x04\x09\xff\xfe\x80",  # A name that is not UTF-8.
        b"",
        chance.randbytes(31),
    )
    return kinds[number % len(kinds)]
