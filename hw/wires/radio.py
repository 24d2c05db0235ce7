"""The BLE link: finds the other handheld at our table, then carries bytes (docs/inside/radio.md).

An nRF cannot scan while it advertises, so both boards advertise for a random while and then
scan briefly. Whichever hears the other first calls it.
"""

from __future__ import annotations

import random
import sys
import time

import supervisor
from micropython import const

from lib.status import Status

try:
    import _bleio

    from hw.wires.radio_uart import QUEUED_WRITES, Callee, Caller
except (ImportError, RuntimeError) as error:  # The second: the radio would not start.
    raise OSError(str(error))

if False:  # Only for annotations.
    from collections.abc import Callable

    from lib.status import LinkStatus

# An advertisement is a heading with the table in it, our name, and the name that we want.
_NAME_BYTES = const(3)
_ANYONE = bytes(_NAME_BYTES)
_FLAGS = b"\x02\x01\x06"
_MARK = b"\xff\xff\xffBN"  # A maker's own data; no registered maker; Battaglia Navale.
_WORTH_STAYING = (
    Status.UP,
    Status.FINISHED,
    Status.OTHER_RULES,
    Status.OTHER_VERSION,
    Status.GAVE_UP,
    Status.TOO_LONG,
)
# MemoryError is also how firmware says that its own buffers are full, and ValueError how an
# ESP32 says that a call came at the wrong moment.
_RADIO_ERRORS = (OSError, MemoryError, ValueError, _bleio.BluetoothError)

_SCAN_S = 0.1  # Shorter scans can hang.
# Outlasts the other board's own scan. An ESP32 must also fit a first exchange into it.
_CONNECT_S = 1.5 if sys.platform == "Espressif" else 0.5
_ADVERTISE_EVERY_S = 0.03  # A board's float for 0.02 can fall just below the legal minimum.
_FAINTEST_DBM = const(-127)  # Firmware would ignore a partner across the room.
_INTERVAL_MS = const(30)
_PATIENCE_MS = const(5000)
# An ESP32 that calls spends up to 8 s in firmware before it can speak.
_FIRST_WORD_MS = const(12_000)
_OWN_UP_MS = const(3000)
_SHUN_MS = const(10_000)
_PIECE_BYTES = const(20)
_TICKS_MASK = const((1 << 29) - 1)

_callee: Callee = None  # type: ignore[assignment]


def _since(ticks_ms: int) -> int:
    return (supervisor.ticks_ms() - ticks_ms) & _TICKS_MASK


def _parts(advertisement: bytes) -> tuple[bytes, bytes, bytes]:
    names = advertisement[-2 * _NAME_BYTES :]
    return advertisement[: -2 * _NAME_BYTES], names[:_NAME_BYTES], names[_NAME_BYTES:]


def _hang_up(adapter: _bleio.Adapter) -> None:
    try:
        adapter.stop_advertising()
    except _RADIO_ERRORS:
        pass
    if adapter.connected:
        for connection in adapter.connections:
            if connection.connected:  # Ending it twice follows a null pointer in firmware.
                connection.disconnect()


class Radio:
    resend_ms = 4 * _INTERVAL_MS  # An interval each way, and time for the other board to draw.

    def __init__(self, table: int) -> None:
        """Raises OSError if the board has no usable radio."""
        global _callee
        adapter = self._adapter = _bleio.adapter
        if adapter is None:
            raise OSError("no adapter")
        try:
            supervisor.runtime.ble_workflow = False  # Its advertising would compete with ours.
        except NotImplementedError:
            pass
        try:
            _callee = _callee or Callee()
            self.name = bytes(byte or 1 for byte in adapter.address.address_bytes[:_NAME_BYTES])
        except _RADIO_ERRORS as error:
            raise OSError(str(error))
        mark = _MARK + bytes((table,))
        # Firmware wants a scan's filter on the heap, and its length in front.
        self._filter = bytearray(bytes((len(mark),)) + mark)
        self._heading = _FLAGS + bytes((len(mark) + 2 * _NAME_BYTES,)) + mark
        self._partner = self._shunned = _ANYONE
        self._connection: _bleio.Connection | None = None
        self._uart: Caller | Callee | None = None
        self.on_call: Callable[[bool], None] | None = None
        self._advertise_ms = 0  # Zero while we are not advertising.
        self._advertised_at = self._shunned_at = self._useful_at = 0
        self._spare_writes = self._patience_ms = 0

    def read(self) -> bytes | None:
        try:
            if not (self._uart and self._connection):
                self._search()
            elif not self._connection.connected:  # Nothing else tells the side that was called.
                self.close()
            elif waiting := self._uart.inbox.in_waiting:
                if self._patience_ms != _PATIENCE_MS:
                    self._patience_ms, self._useful_at = _PATIENCE_MS, supervisor.ticks_ms()
                self._spare_writes = QUEUED_WRITES
                return self._uart.inbox.read(waiting)  # Asking for more would wait.
        except _RADIO_ERRORS:
            self.close()
        return None

    def write(self, data: bytes) -> None:
        # Only hearing from the partner shows that our earlier writes have left the queue.
        if self._uart and self._spare_writes:
            self._spare_writes -= 1
            try:
                for at in range(0, len(data), _PIECE_BYTES):
                    self._uart.write(data[at : at + _PIECE_BYTES])
            except _RADIO_ERRORS:
                pass  # The link resends, and read() notices a connection that has ended.

    def follow(self, partner: bytes, status: LinkStatus) -> None:
        self._partner = partner
        if not self._uart:
            return
        if status in _WORTH_STAYING:
            self._useful_at = supervisor.ticks_ms()
        elif _since(self._useful_at) >= self._patience_ms:
            self.close()

    def close(self) -> None:
        """Fall silent. Another read() would start the search again."""
        if isinstance(self._uart, Caller):
            self._uart.close()
            self._shunned_at = supervisor.ticks_ms()
        self._connection = self._uart = None
        self._advertise_ms = 0
        _hang_up(self._adapter)

    @staticmethod
    def fall_silent() -> None:
        """An ESP32 whose program ends amid a connection may be left in safe mode."""
        if sys.platform == "Espressif":
            _hang_up(_bleio.adapter)
            began_at = supervisor.ticks_ms()
            while _bleio.adapter.connected and _since(began_at) < _PATIENCE_MS:
                time.sleep(_SCAN_S)

    def _search(self) -> None:
        adapter = self._adapter
        if adapter.connected:
            if self._advertise_ms:
                self._answer()
            else:
                self.close()  # The last connection is still ending, and we allow only one.
        elif not self._advertise_ms:
            _callee.inbox.reset_input_buffer()
            adapter.start_advertising(
                self._heading + self.name + self._partner, interval=_ADVERTISE_EVERY_S
            )
            self._advertised_at = supervisor.ticks_ms()
            self._advertise_ms = random.randrange(150, 600)
        elif not adapter.advertising:
            # A call has ended it. An ESP32 owns up to the connection only after a first exchange.
            if _since(self._advertised_at) >= _OWN_UP_MS:
                self._advertise_ms = 0
        elif _since(self._advertised_at) >= self._advertise_ms:
            adapter.stop_advertising()
            if not adapter.connected:  # Someone may have called at the last moment.
                self._advertise_ms = 0
                if entry := self._scan():
                    self._call(entry)

    def _scan(self) -> _bleio.ScanEntry | None:
        try:
            for entry in self._adapter.start_scan(
                prefixes=self._filter,
                buffer_size=128,
                timeout=_SCAN_S,
                interval=_SCAN_S,
                window=_SCAN_S,
                minimum_rssi=_FAINTEST_DBM,
                active=False,
            ):
                if entry.connectable and self._suits(entry.advertisement_bytes):
                    return entry
        finally:
            self._adapter.stop_scan()
        return None

    def _suits(self, advertisement: bytes) -> bool:
        heading, name, wanted = _parts(advertisement)
        if heading != self._heading or wanted not in (_ANYONE, self.name):
            return False
        if self._partner != _ANYONE:
            return name == self._partner
        return name != self._shunned or _since(self._shunned_at) >= _SHUN_MS

    def _call(self, entry: _bleio.ScanEntry) -> None:
        # If nothing comes of this call, others get the next chance.
        _, self._shunned, _ = _parts(entry.advertisement_bytes)
        self._shunned_at = supervisor.ticks_ms()
        if self.on_call:
            self.on_call(True)
        try:
            self._connect(entry.address)
        finally:
            if self.on_call:
                self.on_call(False)

    def _connect(self, address: _bleio.Address) -> None:
        connection = self._adapter.connect(address, timeout=_CONNECT_S)
        if not connection.connected:  # How an ESP32 times out. Any other use of it would crash.
            return
        try:
            connection.connection_interval = _INTERVAL_MS  # It may begin ten times slower.
        except (_bleio.BluetoothError, ValueError):
            pass  # An nRF asks for the same by itself, and may have been first.
        self._begin(connection, Caller(connection), _PATIENCE_MS)

    def _answer(self) -> None:
        self._adapter.stop_advertising()
        for connection in self._adapter.connections:
            self._begin(connection, _callee, _FIRST_WORD_MS)

    def _begin(
        self, connection: _bleio.Connection, uart: Caller | Callee, patience_ms: int
    ) -> None:
        self._connection, self._uart = connection, uart
        self._spare_writes, self._patience_ms = QUEUED_WRITES, patience_ms
        self._advertise_ms = 0
        self._useful_at = supervisor.ticks_ms()
