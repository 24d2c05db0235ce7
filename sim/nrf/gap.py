"""The SoftDevice's GAP calls: advertising, scanning, and making and ending connections."""

from dataclasses import dataclass

from sim.nrf.link import End, Link
from sim.nrf.softdevice import Error, Event, SoftDevice, require

_NO_CONNECTION, _NO_ADVERTISEMENT = 0xFFFF, 0xFF
_RANDOM_STATIC = b"\x02"  # The first byte of a ble_gap_addr_t.
_CONNECTABLE, _LEGACY_KINDS = 1, (1, 4, 5)
_PERIPHERAL, _CENTRAL = 1, 2
_SCAN_TIMED_OUT, _CALL_TIMED_OUT = 1, 2


@dataclass
class _Advertisement:
    kind: int
    interval_ms: float
    duration_ms: int
    data: int  # Like the SoftDevice, this keeps the firmware's buffer and not a copy.
    size: int


@dataclass
class _Listening:
    """A scan, or a call that waits to hear the board called."""

    since_ms: float
    interval_ms: float
    window_ms: float
    buffer: int = 0  # Zero while a scan is paused.
    callee: bytes = b""
    timing: bytes = b""


class Gap:
    def __init__(self, softdevice: SoftDevice, address: bytes) -> None:
        self._sd, self._cpu, self._air = softdevice, softdevice.cpu, softdevice.air
        self._address = _RANDOM_STATIC + address
        self._name = b""
        self._preferred_timing = bytes(8)
        self._advertisement: _Advertisement | None = None
        self._advertising: object = None  # A new token for each start, so old timers lapse.
        self._listening: _Listening | None = None
        self._ends: dict[int, End] = {}
        softdevice.on_disable.append(self._forget)

    def end(self, handle: int) -> End:
        require(handle in self._ends and self._ends[handle].open, Error.INVALID_CONN_HANDLE)
        return self._ends[handle]

    def working_end(self, handle: int) -> End:
        require(not self.end(handle).closing, Error.INVALID_STATE)
        return self._ends[handle]

    def sd_ble_gap_addr_get(self, into: int) -> None:
        self._cpu.write(into, self._address)

    def sd_ble_gap_device_name_set(self, _permission: int, name: int, size: int) -> None:
        self._name = self._cpu.read(name, size)

    def sd_ble_gap_device_name_get(self, into: int, size: int) -> None:
        if into:
            self._cpu.write(into, self._name[: self._cpu.unpack("H", size)[0]])
        self._cpu.pack("H", size, len(self._name))

    def sd_ble_gap_ppcp_set(self, timing: int) -> None:
        self._preferred_timing = self._timing(timing)

    def sd_ble_gap_ppcp_get(self, into: int) -> None:
        self._cpu.write(into, self._preferred_timing)

    def sd_ble_gap_privacy_set(self) -> None:
        require(not (self._advertising or self._listening), Error.INVALID_STATE)

    def sd_ble_gap_adv_set_configure(self, handle: int, data: int, settings: int) -> None:
        require(not self._advertising, Error.INVALID_STATE)
        (number,) = self._cpu.unpack("B", handle)
        # Firmware keeps handle 0 when a reload restarts the SoftDevice, and its own BLE workflow
        # advertises with it afterwards. So that one is taken to be valid before its first use too.
        require(number in (0, _NO_ADVERTISEMENT), Error.INVALID_ADV_HANDLE)
        require(number == 0 or not self._advertisement, Error.NO_MEM)
        kind, interval, duration = self._cpu.unpack("B7xIH", settings)
        require(0x20 <= interval <= 0x4000, Error.INVALID_PARAM)
        if kind not in _LEGACY_KINDS:
            raise NotImplementedError("not modelled: directed and extended advertising")
        self._advertisement = _Advertisement(
            kind, interval * 0.625, duration * 10, *self._cpu.unpack("IH", data)
        )
        self._cpu.pack("B", handle, 0)

    def sd_ble_gap_adv_start(self, handle: int) -> None:
        advertisement = self._advertisement
        require(handle == 0, Error.INVALID_ADV_HANDLE)
        require(advertisement and not self._advertising, Error.INVALID_STATE)
        assert advertisement
        if advertisement.kind == _CONNECTABLE:
            self._free_handle()
        token = self._advertising = object()

        def broadcast() -> None:
            if self._advertising is token:
                for listener in self._air.listeners[:]:
                    if listener is not self and self._advertising and self._sd.on_air():
                        listener._hear(self, advertisement)
                self._air.after(advertisement.interval_ms + self._jitter_ms(), broadcast)

        def expire() -> None:
            if self._advertising is token:
                self._advertising = None
                self._sd.post(Event.ADV_SET_TERMINATED, _NO_CONNECTION, "2xB19x", 1)

        self._air.after(self._jitter_ms(), broadcast)
        if advertisement.duration_ms:
            self._air.after(advertisement.duration_ms, expire)

    def sd_ble_gap_adv_stop(self, handle: int) -> None:
        require(handle == 0 and self._advertisement, Error.INVALID_ADV_HANDLE)
        require(self._advertising, Error.INVALID_STATE)
        self._advertising = None

    def sd_ble_gap_scan_start(self, settings: int, buffer: int) -> None:
        require(bool(settings) != bool(self._listening), Error.INVALID_STATE)
        listening = self._listening or self._listen(settings, _SCAN_TIMED_OUT)
        require(not listening.callee, Error.INVALID_STATE)
        (listening.buffer,) = self._cpu.unpack("I", buffer)

    def sd_ble_gap_scan_stop(self) -> None:
        require(self._listening and not self._listening.callee, Error.INVALID_STATE)
        self._stop_listening()

    def sd_ble_gap_connect(self, address: int, settings: int, timing: int) -> None:
        require(not (self._listening and self._listening.callee), Error.INVALID_STATE)
        self._stop_listening()
        self._free_handle()
        wish = self._timing(timing)
        listening = self._listen(settings, _CALL_TIMED_OUT)
        listening.callee, listening.timing = self._cpu.read(address + 1, 6), wish

    def sd_ble_gap_disconnect(self, handle: int, reason: int) -> None:
        self.working_end(handle).hang_up(reason)

    def sd_ble_gap_conn_param_update(self, handle: int, timing: int) -> None:
        end, wish = self.working_end(handle), self._timing(timing)
        require(not end.updating, Error.BUSY)
        end.updating = True
        if end is end.link.central:
            end.link.update(wish)
        else:
            end.outbox.append(lambda: end.peer.post(Event.CONN_PARAM_UPDATE_REQUEST, "2x8s", wish))

    def sd_ble_gap_phy_update(self, handle: int) -> None:
        self.working_end(handle)

    def sd_ble_gap_data_length_update(self, handle: int) -> None:
        self.working_end(handle)

    def _jitter_ms(self) -> float:
        return self._air.chance.uniform(0, 10)

    def _timing(self, address: int) -> bytes:
        shortest, longest, latency, timeout = self._cpu.unpack("4H", address)
        require(6 <= shortest <= longest <= 3200, Error.INVALID_PARAM)
        require(timeout * 4 > (1 + latency) * longest, Error.INVALID_PARAM)
        return self._cpu.read(address, 8)

    def _free_handle(self) -> int:
        taken = {handle for handle, end in self._ends.items() if end.open}
        free = set(range(self._sd.max_connections)) - taken
        require(free, Error.CONN_COUNT)
        return min(free)

    def _listen(self, settings: int, timeout_source: int) -> _Listening:
        interval, window, timeout = self._cpu.unpack("2x3H", settings)
        require(4 <= window <= interval, Error.INVALID_PARAM)
        listening = self._listening = _Listening(self._air.now_ms, interval * 0.625, window * 0.625)
        self._air.listeners.append(self)

        def expire() -> None:
            if self._listening is listening:
                self._stop_listening()
                self._sd.post(Event.TIMEOUT, _NO_CONNECTION, "2xB11x", timeout_source)

        if timeout:
            self._air.after(timeout * 10, expire)
        return listening

    def _stop_listening(self) -> None:
        if self._listening:
            self._air.listeners.remove(self)
        self._listening = None

    def _hear(self, sender: "Gap", advertisement: _Advertisement) -> None:
        listening = self._listening
        assert listening
        phase_ms = (self._air.now_ms - listening.since_ms) % listening.interval_ms
        if phase_ms > listening.window_ms or not (self._sd.on_air() and self._air.carries()):
            return
        connectable = advertisement.kind == _CONNECTABLE
        if connectable and listening.callee == sender._address[1:]:
            self._stop_listening()
            self._connect(sender, listening.timing)
        elif listening.buffer:
            buffer, listening.buffer = listening.buffer, 0
            self._cpu.write(buffer, sender._cpu.read(advertisement.data, advertisement.size))
            report = (3 * connectable, sender._address, self._air.rssi, buffer, advertisement.size)
            self._sd.post(Event.ADV_REPORT, _NO_CONNECTION, "2xH7s10xb4xIH6x", *report)

    def _connect(self, callee: "Gap", timing: bytes) -> None:
        link = Link((self._sd, self._free_handle()), (callee._sd, callee._free_handle()), timing)
        self._adopt(link.central, callee._address, _CENTRAL)
        link.peripheral.open = self._air.carries()  # The caller cannot tell whether it was heard.
        if link.peripheral.open:
            callee._advertising = None
            callee._adopt(link.peripheral, self._address, _PERIPHERAL)

    def _adopt(self, end: End, peer_address: bytes, role: int) -> None:
        self._ends[end.handle] = end
        end.post(Event.CONNECTED, "2x7sB8s20x", peer_address, role, end.link.timing)

    def _forget(self) -> None:
        self._advertisement = self._advertising = None
        self._stop_listening()
        for end in self._ends.values():
            end.open = False
