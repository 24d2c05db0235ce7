"""The Nordic UART service, from both ends: a byte stream over one BLE connection.

It is what adafruit_ble's UARTService puts on the air, without that library's 23 KB of heap.
"""

from __future__ import annotations

import gc
import sys

import _bleio
from _bleio import Characteristic, CharacteristicBuffer

# Either end has room for this many writes of 20 bytes, and one more. Beyond that, firmware
# waits for the partner: for 4 s, if it has vanished.
QUEUED_WRITES = 4

_SERVICE, _TO_CALLEE, _TO_CALLER = 1, 2, 3
_INBOX_BYTES = 512
_PACKET_BYTES = 160

# An ESP32 goes on using a partner's characteristics after they are freed, so they never are.
_never_freed: list[_bleio.Service] = []


def _uuid(number: int) -> _bleio.UUID:
    return _bleio.UUID("6E40000" + str(number) + "-B5A3-F393-E0A9-E50E24DCCA9E")


def _discover(connection: _bleio.Connection) -> tuple[_bleio.Service, ...]:
    wanted = [_uuid(_SERVICE)]
    if sys.platform != "Espressif":
        return connection.discover_remote_services(wanted)
    # Its radio's own task allocates here, and a collection there would free what is in use.
    gc.collect()
    gc.disable()
    try:
        services = connection.discover_remote_services(wanted)
    finally:
        gc.enable()
    _never_freed.extend(services)
    return services


class Callee:
    """Our own service. Firmware cannot take one back, so it serves every connection."""

    def __init__(self) -> None:
        service = _bleio.Service(_uuid(_SERVICE))
        incoming = Characteristic.add_to_service(
            service,
            _uuid(_TO_CALLEE),
            properties=Characteristic.WRITE | Characteristic.WRITE_NO_RESPONSE,
            read_perm=_bleio.Attribute.NO_ACCESS,
            max_length=_PACKET_BYTES,
        )
        self._outgoing = Characteristic.add_to_service(
            service, _uuid(_TO_CALLER), properties=Characteristic.NOTIFY, max_length=_PACKET_BYTES
        )
        self.inbox = CharacteristicBuffer(incoming, buffer_size=_INBOX_BYTES)

    def write(self, piece: bytes) -> None:
        self._outgoing.value = piece  # type: ignore[assignment]  # Any buffer will do.


class Caller:
    """The partner's service, for one connection."""

    def __init__(self, connection: _bleio.Connection) -> None:
        """Waits for the partner, for seconds. Raises OSError if it is no handheld."""
        services = _discover(connection)
        self._parts = [part for service in services for part in service.characteristics]
        incoming, outgoing = self._part(_TO_CALLER), self._part(_TO_CALLEE)
        incoming.set_cccd(notify=True)
        # An nRF queues only one plain write. This gathers the next ones while that one waits.
        self._outbox = _bleio.PacketBuffer(outgoing, buffer_size=1, max_packet_size=_PACKET_BYTES)
        self.inbox = CharacteristicBuffer(incoming, buffer_size=_INBOX_BYTES)

    def write(self, piece: bytes) -> None:
        self._outbox.write(piece)

    def close(self) -> None:
        """Or firmware keeps the buffers for ever."""
        self.inbox.deinit()
        self._outbox.deinit()
        for part in self._parts:
            part.deinit()

    def _part(self, number: int) -> Characteristic:
        for part in self._parts:
            if part.uuid == _uuid(number):
                return part
        raise OSError("it only advertised like a handheld")
