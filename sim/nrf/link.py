"""A connection: two ends that trade their queued packets once per interval."""

from collections import deque
from collections.abc import Callable

from sim.nrf.softdevice import Event, SoftDevice

_PACKETS_PER_EVENT = 6
_EVENTS_TO_ESTABLISH = _EVENTS_TO_UPDATE = 6
_TIMED_OUT, _ENDED_HERE, _NEVER_ESTABLISHED = 0x08, 0x16, 0x3E

Packet = Callable[[], None]  # What happens when it arrives.


class End:
    """One board's side of a connection."""

    peer: "End"

    def __init__(self, link: "Link", softdevice: SoftDevice, handle: int) -> None:
        self.link, self.softdevice, self.handle = link, softdevice, handle
        self.open = True
        self.closing = self.updating = False
        self.outbox: deque[Packet] = deque()
        # The rest belongs to GATT.
        self.mtu = 23
        self.mtu_offered = 0
        self.asking = False
        self.queued_writes = self.queued_notifications = 0
        self.subscriptions: dict[int, bytes] | None = None  # None until firmware has set them.
        self.held_back: Packet | None = None

    def post(self, event: Event, layout: str, *values: object) -> None:
        if self.open:
            self.softdevice.post(event, self.handle, layout, *values)

    def hang_up(self, reason: int) -> None:
        def arrive() -> None:
            self.peer.close(reason)
            self.close(_ENDED_HERE)

        self.closing = True
        self.outbox.appendleft(arrive)

    def close(self, reason: int) -> None:
        self.post(Event.DISCONNECTED, "2xB", reason)
        self.open = False


class Link:
    """Intervals are in units of 1.25 ms, and timeouts in units of 10 ms."""

    def __init__(
        self, central: tuple[SoftDevice, int], peripheral: tuple[SoftDevice, int], timing: bytes
    ) -> None:
        self.central, self.peripheral = End(self, *central), End(self, *peripheral)
        self.central.peer, self.peripheral.peer = self.peripheral, self.central
        self._air = self.central.softdevice.air
        self.timing = self._choose(timing)
        self._next_timing, self._events_to_wait = b"", 0
        self._established = False
        self._heard_ms = self._air.now_ms
        self._air.after(self._air.chance.uniform(1.25, self._interval_ms()), self._meet)

    def update(self, timing: bytes) -> None:
        def arrive() -> None:
            self._next_timing, self._events_to_wait = self._choose(timing), _EVENTS_TO_UPDATE

        self.central.outbox.append(arrive)

    def _choose(self, wish: bytes) -> bytes:
        """A ble_gap_conn_params_t with a single interval out of the range wished for."""
        return 2 * (wish[2:4] if self._air.slow_start else wish[:2]) + wish[4:]

    def _interval_ms(self) -> float:
        return 1.25 * int.from_bytes(self.timing[:2], "little")

    def _meet(self) -> None:
        ends = (self.central, self.peripheral)
        if all(end.open and end.softdevice.on_air() for end in ends) and self._air.carries():
            self._established, self._heard_ms = True, self._air.now_ms
            # Counted first, so that a reply has to wait for the next meeting.
            for end, count in [(end, len(end.outbox)) for end in ends]:
                for _ in range(min(count, _PACKETS_PER_EVENT)):
                    if end.open:
                        end.outbox.popleft()()
        self._events_to_wait -= 1
        if self._events_to_wait == 0:
            self.timing = self._next_timing
            for end in ends:
                end.updating = False
                end.post(Event.CONN_PARAM_UPDATE, "2x8s", self.timing)
        patience_ms = 10.0 * int.from_bytes(self.timing[6:], "little")
        if not self._established:
            patience_ms = (_EVENTS_TO_ESTABLISH - 1) * self._interval_ms()
        if self._air.now_ms - self._heard_ms >= patience_ms:
            for end in ends:
                end.close(_TIMED_OUT if self._established else _NEVER_ESTABLISHED)
        if any(end.open for end in ends):
            self._air.after(self._interval_ms(), self._meet)
