"""The SoftDevice's GATT calls: services, discovery, writes and notifications."""

import struct
from collections.abc import Callable

from sim.nrf.gap import Gap
from sim.nrf.link import End
from sim.nrf.softdevice import Error, Event, SoftDevice, require
from sim.nrf.table import FIRST_VENDOR_TYPE, Attribute, Table

_SERVICE, _CHARACTERISTIC, _SUBSCRIPTION = b"\x00\x28", b"\x03\x28", b"\x02\x29"
_NOTIFY, _INDICATE = 0x10, 0x20
_WRITE_REQUEST, _NOTIFICATION = 1, 1
_BAD_HANDLE, _NOT_WRITABLE, _NOT_FOUND, _BAD_LENGTH = 0x101, 0x103, 0x10A, 0x10D
_ATT_HEADER_BYTES = 3


class Gatt:
    def __init__(self, softdevice: SoftDevice, gap: Gap) -> None:
        self._sd, self._cpu, self._gap = softdevice, softdevice.cpu, gap
        self._table = softdevice.table
        softdevice.on_disable += [self._table.attributes.clear, self._table.bases.clear]

    def sd_ble_uuid_vs_add(self, uuid: int, kind: int) -> None:
        base = b"".join(self._cpu.unpack("12s2x2s", uuid))
        bases = self._table.bases
        if base not in bases:
            require(len(bases) < self._sd.max_uuids, Error.NO_MEM)
            bases.append(base)
        self._cpu.pack("B", kind, bases.index(base) + FIRST_VENDOR_TYPE)

    def sd_ble_uuid_encode(self, uuid: int, size: int, into: int) -> None:
        self._cpu.pack("B", size, len(self._uuid(uuid)))
        self._cpu.write(into, self._uuid(uuid))

    def sd_ble_gatts_service_add(self, _kind: int, uuid: int, handle: int) -> None:
        self._cpu.pack("H", handle, self._table.add(Attribute(_SERVICE, self._uuid(uuid))))

    def sd_ble_gatts_characteristic_add(
        self, _service: int, description: int, attribute: int, handles: int
    ) -> None:
        (properties,) = self._cpu.unpack("B", description)
        uuid, access, size, max_size, value = self._cpu.unpack("IIH2xH2xI", attribute)
        writable = self._cpu.unpack("xB", access)[0] == 0x11  # Open to all.
        add = self._table.add
        add(Attribute(_CHARACTERISTIC, bytes((properties,))))
        handle = add(Attribute(self._uuid(uuid), self._cpu.read(value, size), max_size, writable))
        subscribable = properties & (_NOTIFY | _INDICATE)
        subscription = add(Attribute(_SUBSCRIPTION, b"", 2, True)) if subscribable else 0
        self._cpu.pack("4H", handles, handle, 0, subscription, 0)

    def sd_ble_gatts_value_set(self, _connection: int, handle: int, value: int) -> None:
        size, source = self._cpu.unpack("H2xI", value)
        require(size <= self._attribute(handle).max_size, Error.DATA_SIZE)
        self._attribute(handle).value = self._cpu.read(source, size)

    def sd_ble_gatts_value_get(self, connection: int, handle: int, value: int) -> None:
        data = self._attribute(handle).value
        if self._attribute(handle).uuid == _SUBSCRIPTION:
            data = self._subscription(self._gap.end(connection), handle)
        size, into = self._cpu.unpack("H2xI", value)
        self._cpu.write(into, data[:size])
        self._cpu.pack("H", value, len(data))

    def sd_ble_gatts_sys_attr_set(self, connection: int) -> None:
        end = self._gap.working_end(connection)
        end.subscriptions = {}
        held_back, end.held_back = end.held_back, None
        if held_back:
            held_back()

    def sd_ble_gatts_service_changed(self, connection: int) -> Error:
        self._gap.end(connection)
        return Error.INVALID_STATE  # No client here subscribes to it.

    def sd_ble_gatts_hvx(self, connection: int, message: int) -> None:
        end = self._gap.working_end(connection)
        handle, kind, size, source = self._cpu.unpack("HB5xII", message)
        if kind != _NOTIFICATION:
            raise NotImplementedError("not modelled: indications")
        data = self._cpu.read(source, self._cpu.unpack("H", size)[0])
        require(len(data) <= end.mtu - _ATT_HEADER_BYTES, Error.DATA_SIZE)
        require(self._subscription(end, handle + 1)[0] & _NOTIFICATION, Error.INVALID_STATE)
        require(end.queued_notifications < self._sd.notification_queue, Error.RESOURCES)

        def arrive() -> None:
            end.peer.post(Event.HVX, f"4xHBxH{len(data)}s", handle, kind, len(data), data)
            end.queued_notifications -= 1
            end.post(Event.HVN_TX_COMPLETE, "B", 1)

        end.queued_notifications += 1
        end.outbox.append(arrive)

    def sd_ble_gattc_exchange_mtu_request(self, connection: int, mtu: int) -> None:
        end = self._gap.working_end(connection)
        require(not end.mtu_offered, Error.INVALID_STATE)
        self._ask(end, lambda: end.peer.post(Event.EXCHANGE_MTU_REQUEST, "H", mtu))
        end.mtu_offered = mtu

    def sd_ble_gatts_exchange_mtu_reply(self, connection: int, mtu: int) -> None:
        end = self._gap.working_end(connection)
        require(end.peer.mtu_offered, Error.INVALID_STATE)
        end.mtu = end.peer.mtu = min(mtu, end.peer.mtu_offered)
        _reply(end, Event.EXCHANGE_MTU_RSP, 0, struct.pack("<H", mtu))

    def sd_ble_gattc_primary_services_discover(
        self, connection: int, first: int, uuid: int
    ) -> None:
        wanted = self._uuid(uuid) if uuid else b""

        def search(table: Table) -> list[bytes]:
            services = [item for item in table.between(first, 0xFFFF) if item[1].uuid == _SERVICE]
            lasts = [handle - 1 for handle, _ in services[1:]] + [0xFFFF]
            return [
                self._table.shorten(service.value) + struct.pack("<HH", handle, last)
                for (handle, service), last in zip(services, lasts, strict=False)
                if wanted in (b"", service.value)
            ]

        self._discover(connection, Event.PRIM_SRVC_DISC_RSP, search)

    def sd_ble_gattc_characteristics_discover(self, connection: int, handles: int) -> None:
        first, last = self._cpu.unpack("HH", handles)

        def search(table: Table) -> list[bytes]:
            return [
                self._table.shorten(table.attributes[handle + 1].uuid)
                + struct.pack("<sxHH", attribute.value, handle, handle + 1)
                for handle, attribute in table.between(first, last)
                if attribute.uuid == _CHARACTERISTIC
            ]

        self._discover(connection, Event.CHAR_DISC_RSP, search)

    def sd_ble_gattc_descriptors_discover(self, connection: int, handles: int) -> None:
        first, last = self._cpu.unpack("HH", handles)

        def search(table: Table) -> list[bytes]:
            return [
                struct.pack("<H", handle) + self._table.shorten(attribute.uuid)
                for handle, attribute in table.between(first, last)
            ]

        self._discover(connection, Event.DESC_DISC_RSP, search)

    def sd_ble_gattc_write(self, connection: int, message: int) -> None:
        end = self._gap.working_end(connection)
        operation, handle, size, source = self._cpu.unpack("BxH2xHI", message)
        require(size <= end.mtu - _ATT_HEADER_BYTES, Error.DATA_SIZE)
        data = self._cpu.read(source, size)
        if operation == _WRITE_REQUEST:
            self._ask(end, lambda: _take_write(end.peer, operation, handle, data))
            return
        require(end.queued_writes < self._sd.write_queue, Error.RESOURCES)

        def arrive() -> None:
            _take_write(end.peer, operation, handle, data)
            end.queued_writes -= 1
            end.post(Event.WRITE_CMD_TX_COMPLETE, "4xB", 1)

        end.queued_writes += 1
        end.outbox.append(arrive)

    def _uuid(self, address: int) -> bytes:
        return self._table.expand(*self._cpu.unpack("HB", address))

    def _attribute(self, handle: int) -> Attribute:
        require(handle in self._table.attributes, Error.NOT_FOUND)
        return self._table.attributes[handle]

    def _subscription(self, end: End, handle: int) -> bytes:
        require(end.subscriptions is not None, Error.SYS_ATTR_MISSING)
        return (end.subscriptions or {}).get(handle, bytes(2))

    def _ask(self, end: End, request: Callable[[], None]) -> None:
        """A client may have one request open at a time."""
        require(not end.asking, Error.BUSY)
        end.asking = True
        end.outbox.append(request)

    def _discover(
        self, connection: int, event: Event, search: Callable[[Table], list[bytes]]
    ) -> None:
        end = self._gap.working_end(connection)

        def arrive() -> None:
            found = search(end.peer.softdevice.table)
            body = struct.pack("<H", len(found)) + b"".join(found)
            _reply(end.peer, event, 0 if found else _NOT_FOUND, body)

        self._ask(end, arrive)


def _reply(server: End, event: Event, status: int, body: bytes) -> None:
    def arrive() -> None:
        server.peer.asking = False
        server.peer.post(event, f"H2x{len(body)}s", status, body)

    server.outbox.append(arrive)


def _take_write(server: End, operation: int, handle: int, data: bytes) -> None:
    table = server.softdevice.table
    attribute = table.attributes.get(handle)
    status = 0
    if not attribute:
        status = _BAD_HANDLE
    elif not attribute.writable:
        status = _NOT_WRITABLE
    elif len(data) > attribute.max_size:
        status = _BAD_LENGTH
    else:
        if attribute.uuid != _SUBSCRIPTION:
            attribute.value = data
        elif server.subscriptions is not None:
            server.subscriptions[handle] = data
        else:
            server.held_back = lambda: _take_write(server, operation, handle, data)
            server.post(Event.SYS_ATTR_MISSING, "B", 0)
            return
        written = (handle, table.shorten(attribute.uuid), operation, len(data), data)
        server.post(Event.WRITE, f"H4sB3xH{len(data)}s", *written)
    if operation == _WRITE_REQUEST:
        _reply(server, Event.WRITE_RSP, status, struct.pack("<HB5x", handle, operation))
