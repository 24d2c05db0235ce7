"""The part of the stand-in _bleio that works over a connection."""

from __future__ import annotations

import gc
import uuid
import weakref
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sim.firmware.bleio import Adapter
    from sim.parts.air import Channel, Station

_PACKET_BYTES = 20
_TABLE_BYTES = 7040  # The nRF's room for local characteristics, which it never frees.
_WRITE_QUEUE, _NOTIFY_QUEUE = 1, 5
_DISCOVERY_EVENTS = 12  # Six questions, each answered one event after it is heard.
_ESP32_WAIT_S = 2  # For the answer to a write, which it never notices.


class BluetoothError(Exception):
    pass


class RoleError(BluetoothError):
    pass


class SecurityError(BluetoothError):
    pass


class Attribute:
    NO_ACCESS, OPEN, ENCRYPT_NO_MITM, ENCRYPT_WITH_MITM = 0x00, 0x11, 0x21, 0x31
    LESC_ENCRYPT_WITH_MITM, SIGNED_NO_MITM, SIGNED_WITH_MITM = 0x41, 0x12, 0x22


class UUID:
    def __init__(self, value: int | str) -> None:
        self._value = value if isinstance(value, int) else uuid.UUID(value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, UUID) and self._value == other._value

    def __hash__(self) -> int:
        return hash(self._value)


class UnusedSlot:
    """What an ESP32's connect() returns when it times out."""

    connected = False

    def _touch(self, *_: object) -> None:
        raise NameError("Unknown system firmware error: 7")

    discover_remote_services = _touch
    connection_interval = property(_touch, _touch)


class Connection:
    def __init__(self, adapter: Adapter, channel: Channel) -> None:
        self._adapter = adapter
        self._channel = channel

    @property
    def connected(self) -> bool:
        return self._channel.advance(self._adapter._handheld.now_us)

    @property
    def connection_interval(self) -> float:
        self._check()
        return self._channel.interval_us / 1000

    @connection_interval.setter
    def connection_interval(self, interval_ms: float) -> None:
        self._check()
        if not 7.5 <= interval_ms <= 4000:
            raise ValueError("Invalid BLE parameter")
        self._channel.change_interval(int(interval_ms / 1.25) * 1250)

    def disconnect(self) -> None:
        """Returns at once. The connection lasts until the peer has heard, or is given up."""
        if not self.connected:
            raise SystemError("disconnect() after the end: firmware follows a null pointer")
        self._channel.ending = True

    def discover_remote_services(
        self, service_uuids_whitelist: Iterable[UUID] | None = None
    ) -> tuple[Service, ...]:
        self._adapter._allocate_from_radio()
        channel = self._channel
        last_event = channel.events + _DISCOVERY_EVENTS
        self._wait(lambda: channel.events >= last_event)
        self._dawdle()
        if self._adapter._station.listed:
            gc.collect()  # A board soon frees what an earlier connection dropped.
        peer = channel.peripheral if self._adapter._station is channel.central else channel.central
        return tuple(
            service._seen_through(self)
            for service in peer.services
            if service_uuids_whitelist is None or service.uuid in service_uuids_whitelist
        )

    def _dawdle(self) -> None:
        if self._adapter._is_esp32:
            self._adapter._wait(lambda: False, _ESP32_WAIT_S)
            self._check()

    def _check(self) -> None:
        if not self.connected:
            raise ConnectionError("Not connected")

    def _wait(self, ready: Callable[[], bool]) -> None:
        self._adapter._wait(lambda: not self.connected or ready())
        self._check()

    def _send(self, handle: int, packet: bytes, queue_size: int) -> None:
        """An nRF blocks while the queue is full, which it stays if the peer has vanished."""
        queue = self._channel.queues[self._adapter._station]
        self._wait(lambda: len(queue) < queue_size or self._adapter._is_esp32)
        queue.append((handle, packet))


class Service:
    def __init__(
        self,
        adapter: Adapter,
        uuid: UUID,
        *,
        secondary: bool = False,
        _connection: Connection | None = None,
    ) -> None:
        self._adapter = adapter
        self._connection = _connection
        self.uuid = uuid
        self.secondary = secondary
        self.remote = _connection is not None
        self.characteristics: tuple[Characteristic, ...] = ()
        if not self.remote:
            adapter._station.services.append(self)

    def _seen_through(self, connection: Connection) -> Service:
        remote = Service(connection._adapter, self.uuid, _connection=connection)
        remote.characteristics = tuple(
            Characteristic(remote, local.uuid, local.properties, local.max_length, local._handle)
            for local in self.characteristics
        )
        if connection._adapter._is_esp32:
            connection._adapter._station.listed += map(weakref.ref, remote.characteristics)
        return remote


class Characteristic:
    BROADCAST, READ, WRITE_NO_RESPONSE, WRITE, NOTIFY, INDICATE = 1, 2, 4, 8, 16, 32

    def __init__(
        self, service: Service, uuid: UUID, properties: int, max_length: int, handle: int
    ) -> None:
        self.service = service
        self.uuid = uuid
        self.properties = properties
        self.max_length = max_length
        self._handle = handle

    @classmethod
    def add_to_service(
        cls,
        service: Service,
        uuid: UUID,
        *,
        properties: int = 0,
        read_perm: int = Attribute.OPEN,
        write_perm: int = Attribute.OPEN,
        max_length: int = 20,
        fixed_length: bool = False,
        initial_value: bytes | None = None,
    ) -> Characteristic:
        services = service._adapter._station.services
        lengths = [each.max_length for local in services for each in local.characteristics]
        if sum(lengths) + max_length > _TABLE_BYTES:
            raise MemoryError("Nordic system firmware out of memory")
        added = cls(service, uuid, properties, max_length, len(lengths))
        service.characteristics += (added,)
        return added

    def _write(self, value: bytes) -> None:
        if self._handle < 0:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        if len(value) > _PACKET_BYTES:
            raise ValueError("Value length > 20, which is all that any connection must carry")
        if remote := self.service._connection:
            remote._send(self._handle, bytes(value), _WRITE_QUEUE)
            return
        for connection in self.service._adapter.connections:
            if self._handle in connection._channel.subscribed:  # If not, the value is lost.
                connection._send(self._handle, bytes(value), _NOTIFY_QUEUE)

    value = property(fset=_write)

    def deinit(self) -> None:
        self._handle = -1

    def set_cccd(self, *, notify: bool = False) -> None:
        connection = self.service._connection
        if not self.properties & self.NOTIFY:
            raise BluetoothError("No CCCD for this Characteristic")
        if not connection:
            raise RoleError("Can't set CCCD on local Characteristic")
        connection._check()
        if notify:
            connection._channel.subscribing.add(self._handle)
        else:
            connection._channel.subscribing.discard(self._handle)
            connection._channel.subscribed.discard(self._handle)
        connection._dawdle()


class PacketBuffer:
    """Only for writing to a partner. What cannot be queued yet is gathered into one packet."""

    def __init__(
        self, characteristic: Characteristic, *, buffer_size: int, max_packet_size: int
    ) -> None:
        connection = characteristic.service._connection
        if not (connection and characteristic.properties & Characteristic.WRITE_NO_RESPONSE):
            raise NotImplementedError("the simulator's PacketBuffer only writes to a partner")
        self._connection, self._handle = connection, characteristic._handle
        self._size = max_packet_size
        self._pending = b""
        connection._channel.at_event.append(self._flush)

    def write(self, data: bytes) -> int:
        connection = self._connection
        if len(data) > self._size:
            raise ValueError("Total data to write is larger than max_packet_size")
        connection._adapter._wait(
            lambda: not connection.connected or len(self._pending + data) <= self._size
        )
        if not connection.connected:
            return 0
        self._pending += data
        self._flush()
        return len(data)

    def deinit(self) -> None:
        self._connection._channel.at_event.remove(self._flush)

    def _flush(self) -> None:
        adapter = self._connection._adapter
        queue = self._connection._channel.queues[adapter._station]
        if self._pending and (len(queue) < _WRITE_QUEUE or adapter._is_esp32):
            queue.append((self._handle, self._pending))
            self._pending = b""


class CharacteristicBuffer:
    """Firmware holds on to one, and keeps filling it, until deinit()."""

    def __init__(
        self, characteristic: Characteristic, *, timeout: float = 1, buffer_size: int = 64
    ) -> None:
        self._handle = characteristic._handle
        self._service = characteristic.service
        self._adapter = characteristic.service._adapter
        self._station: Station = self._adapter._station
        self._timeout = timeout
        self._size = buffer_size
        self._held = b""
        self._station.buffers.append(self)

    @property
    def in_waiting(self) -> int:
        if not self._filled():
            self._check_connected()
        return len(self._held)

    def read(self, nbytes: int) -> bytes | None:
        self._filled()
        self._check_connected()
        self._adapter._wait(lambda: self._filled() >= nbytes, self._timeout)
        data, self._held = self._held[:nbytes], self._held[nbytes:]
        return data or None

    def reset_input_buffer(self) -> None:
        self._filled()
        self._held = b""

    def deinit(self) -> None:
        if self in self._station.buffers:
            self._station.buffers.remove(self)

    def _filled(self) -> int:
        if self not in self._station.buffers:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        self._adapter._catch_up()
        return len(self._held)

    def _check_connected(self) -> None:
        """A local characteristic has no connection to lose, so the peripheral is never told."""
        if self._service._connection:
            self._service._connection._check()

    def _hear(self, handle: int, is_notification: bool, packet: bytes) -> None:
        if handle == self._handle and is_notification == self._service.remote:
            self._held = (self._held + packet)[: self._size]  # Overflow is silent.
