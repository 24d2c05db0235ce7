"""What the boards share: one clock, one source of chance, and whether a packet gets through."""

import heapq
import itertools
import random
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sim.nrf.gap import Gap

SLICE_MS = 1000 / 4096


class Air:
    def __init__(self, seed: int, loss: float, slow_start: bool) -> None:
        self.now_ms = 0.0
        self.chance = random.Random(seed)
        self.loss = loss
        self.slow_start = slow_start
        self.in_range = True
        self.rssi = -50  # How loud the boards are to each other, in dBm.
        self.listeners: list[Gap] = []
        self._agenda: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()

    def after(self, delay_ms: float, action: Callable[[], None]) -> None:
        heapq.heappush(self._agenda, (self.now_ms + delay_ms, next(self._order), action))

    def advance(self) -> None:
        end_ms = self.now_ms + SLICE_MS
        while self._agenda and self._agenda[0][0] <= end_ms:
            self.now_ms, _, action = heapq.heappop(self._agenda)
            action()
        self.now_ms = end_ms

    def carries(self) -> bool:
        return self.in_range and self.chance.random() >= self.loss
