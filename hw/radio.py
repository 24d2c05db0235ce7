"""The BLE link: finds the other handheld at our table, then carries bytes (docs/radio.md).

An nRF cannot scan while it advertises, so both boards advertise for a random while and then
scan briefly. Whichever hears the other first calls it. Advertisements go straight through the
adapter, because adafruit_ble would parse a stranger's bytes and can raise on them.
"""

from __future__ import annotations

import random
import sys

import supervisor

try:
    import _bleio
    from adafruit_ble import BLEConnection
    from adafruit_ble.services.nordic import UARTService
except ImportError as error:
    raise OSError(str(error))

_ANYONE = b"\0\0\0"
_FLAGS = b"\x02\x01\x06"
_MARK = b"\xff\xff\xffBN"  # A maker's own data; no registered maker; Battaglia Navale.
_WORTH_STAYING = ("up", "finished", "other_rules", "other_version", "gave_up")
# MemoryError is also how firmware says that its own buffers are full.
_RADIO_ERRORS = (OSError, MemoryError, _bleio.BluetoothError)

_SCAN_S = 0.1  # Shorter scans can hang.
# Outlasts the other board's own scan. An ESP32 must also fit a first exchange into it.
_CONNECT_S = 1.5 if sys.platform == "Espressif" else 0.5
_ADVERTISE_EVERY_S = 0.03  # A board's float for 0.02 can fall just below the legal minimum.
_INTERVAL_MS = 30
_PATIENCE_MS = 5000
_SHUN_MS = 10_000
_OVERDUE_MS = 300  # The link speaks at least every 250 ms.
_TICKS_MASK = (1 << 29) - 1

_server: UARTService = None


def _since(ticks_ms: int) -> int:
    return (supervisor.ticks_ms() - ticks_ms) & _TICKS_MASK


class Radio:
    resend_ms = 4 * _INTERVAL_MS  # An interval each way, and time for the other board to draw.

    def __init__(self, table: int) -> None:
        """Raises OSError if the board has no usable radio."""
        global _server
        adapter = self._adapter = _bleio.adapter
        if adapter is None:
            raise OSError("no adapter")
        try:
            supervisor.runtime.ble_workflow = False  # Its advertising would compete with ours.
        except NotImplementedError:
            pass
        try:
            _server = _server or UARTService()
            self.name = bytes(byte or 1 for byte in adapter.address.address_bytes[:3])
        except _RADIO_ERRORS as error:
            raise OSError(str(error))
        # Firmware wants a scan's filter on the heap, and its length in front.
        self._filter = bytearray(bytes((len(_MARK) + 1,)) + _MARK + bytes((table,)))
        self._heading = _FLAGS + bytes((len(_MARK) + 7,)) + _MARK + bytes((table,))
        self._partner = self._shunned = _ANYONE
        self._connection: _bleio.Connection = None
        self._uart: UARTService = None
        self._advertise_ms = 0  # Zero while we are not advertising.
        self._advertised_at = self._shunned_at = self._useful_at = self._heard_at = 0
        self._spare_writes = 0

    def read(self) -> bytes | None:
        try:
            if not self._uart:
                self._search()
            elif not self._connection.connected:  # Nothing else tells the side that was called.
                self.close()
            elif waiting := self._uart.in_waiting:
                self._heard_at = supervisor.ticks_ms()
                self._spare_writes = 5 if self._uart is _server else 1  # The nRF's queues.
                return self._uart.read(waiting)  # Asking for more would wait.
        except _RADIO_ERRORS:
            self.close()
        return None

    def write(self, data: bytes) -> None:
        # Writing into a full queue would freeze the screen until firmware gives up, after 4 s.
        if self._uart and (self._spare_writes > 0 or _since(self._heard_at) < _OVERDUE_MS):
            self._spare_writes -= 1
            try:
                self._uart.write(data)
            except _RADIO_ERRORS:
                pass  # The link resends, and read() notices a connection that has ended.

    def follow(self, partner: bytes, status: str) -> None:
        self._partner = partner
        if not self._uart:
            return
        if status in _WORTH_STAYING:
            self._useful_at = supervisor.ticks_ms()
        elif _since(self._useful_at) >= _PATIENCE_MS:
            self.close()

    def close(self) -> None:
        """Fall silent. Another read() would start the search again."""
        if self._uart and self._uart is not _server:
            self._uart.deinit()  # Or firmware keeps its buffer for ever.
            self._shunned_at = supervisor.ticks_ms()
        self._connection = self._uart = None
        self._advertise_ms = 0
        try:
            self._adapter.stop_advertising()
        except _RADIO_ERRORS:
            pass
        if self._adapter.connected:
            for connection in self._adapter.connections:
                if connection.connected:  # Ending it twice follows a null pointer in firmware.
                    connection.disconnect()

    def _search(self) -> None:
        adapter = self._adapter
        if adapter.connected:
            if self._advertise_ms:
                self._answer()
            else:
                self.close()  # The last connection is still ending, and we allow only one.
        elif not self._advertise_ms:
            _server.reset_input_buffer()
            adapter.start_advertising(
                self._heading + self.name + self._partner, interval=_ADVERTISE_EVERY_S
            )
            self._advertised_at = supervisor.ticks_ms()
            self._advertise_ms = random.randrange(150, 600)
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
                active=False,
            ):
                if entry.connectable and self._suits(entry.advertisement_bytes):
                    return entry
        finally:
            self._adapter.stop_scan()
        return None

    def _suits(self, advertisement: bytes) -> bool:
        name, wanted = advertisement[-6:-3], advertisement[-3:]
        if advertisement[:-6] != self._heading or wanted not in (_ANYONE, self.name):
            return False
        if self._partner != _ANYONE:
            return name == self._partner
        return name != self._shunned or _since(self._shunned_at) >= _SHUN_MS

    def _call(self, entry: _bleio.ScanEntry) -> None:
        # If nothing comes of this call, others get the next chance.
        self._shunned = entry.advertisement_bytes[-6:-3]
        self._shunned_at = supervisor.ticks_ms()
        connection = self._adapter.connect(entry.address, timeout=_CONNECT_S)
        try:
            connection.connection_interval = _INTERVAL_MS  # It may begin ten times slower.
        except _bleio.BluetoothError:
            pass  # An nRF asks for the same by itself, and may have been first.
        try:
            self._begin(connection, BLEConnection(connection)[UARTService], 1)
        except (KeyError, AttributeError):  # It only advertised like a handheld.
            self.close()

    def _answer(self) -> None:
        for connection in self._adapter.connections:
            # Writes vanish until the caller has subscribed, so they fill no queue.
            self._begin(connection, _server, 100)

    def _begin(self, connection: _bleio.Connection, uart: UARTService, spare_writes: int) -> None:
        self._connection, self._uart = connection, uart
        self._spare_writes = spare_writes
        self._advertise_ms = 0
        self._useful_at = self._heard_at = supervisor.ticks_ms()
