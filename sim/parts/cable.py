"""The link cable, and what can go wrong on it."""

import random
from collections import deque
from dataclasses import dataclass
from typing import Protocol


@dataclass
class Faults:
    """The chances of damage, and a count of what was really done."""

    loss: float = 0.0
    noise: float = 0.0
    dropped: int = 0
    altered: int = 0

    def damage(self, data: bytes, chance: random.Random) -> bytes:
        if not (self.loss or self.noise):
            return data
        kept = bytearray()
        for byte in data:
            if chance.random() < self.loss:
                self.dropped += 1
            elif chance.random() < self.noise:
                self.altered += 1
                kept.append(byte ^ chance.randrange(1, 256))
            else:
                kept.append(byte)
        return bytes(kept)


class Socket(Protocol):
    """Whatever a handheld's TX and RX pins are plugged into."""

    def send(self, data: bytes, now_us: int, byte_us: int) -> None: ...
    def arrived(self, now_us: int) -> bytes: ...


class End:
    def __init__(self, cable: "Cable") -> None:
        self._cable = cable
        self.reaches: End | None = None  # None is a broken TX wire; itself is an echo.
        self._coming: deque[tuple[int, int]] = deque(maxlen=4096)

    def send(self, data: bytes, now_us: int, byte_us: int) -> None:
        if self._cable.plugged and self.reaches:
            cable = self._cable
            self.reaches.inject(cable.faults.damage(data, cable.chance), now_us, byte_us)

    def inject(self, data: bytes, now_us: int, byte_us: int = 87) -> None:
        start_us = max(now_us, self._coming[-1][0]) if self._coming else now_us
        self._coming.extend((start_us + byte_us * at, byte) for at, byte in enumerate(data, 1))

    def hum(self) -> bytes:
        """What an RX pin without a pull-up picks up now and then, while nothing drives it."""
        cable = self._cable
        driven = cable.plugged and any(end.reaches is self for end in cable.ends)
        return b"" if driven or cable.chance.random() > 0.05 else cable.chance.randbytes(1)

    def arrived(self, now_us: int) -> bytes:
        coming = self._coming
        if not coming:
            return b""
        data = bytearray()
        while coming and coming[0][0] <= now_us:
            data.append(coming.popleft()[1])
        return bytes(data)


class Cable:
    def __init__(self, faults: Faults, chance: random.Random) -> None:
        self.faults = faults
        self.chance = chance
        self.plugged = True
        self.ends = (End(self), End(self))
        self.ends[0].reaches, self.ends[1].reaches = self.ends[1], self.ends[0]
