"""Seeded random numbers that come out the same on a board and on a PC.

L'Ecuyer's combined generator for 16-bit machines: every product stays a small int, so a roll
allocates nothing. Not for secrets.
"""

from __future__ import annotations

from binascii import crc32

_OUTCOMES = 32362


class Dice:
    def __init__(self, seed: bytes) -> None:
        self._a = crc32(seed + b"a") % 32362 + 1
        self._b = crc32(b"b" + seed + seed) % 31726 + 1
        self._c = crc32(seed + b"c" + seed + seed) % 31656 + 1

    def below(self, limit: int) -> int:
        """One of 0 to limit - 1, each as likely. The limit is at most 32,362."""
        while True:
            self._a = self._a * 157 % 32363
            self._b = self._b * 146 % 31727
            self._c = self._c * 142 % 31657
            roll = (self._a - self._b + self._c) % _OUTCOMES
            if roll < _OUTCOMES - _OUTCOMES % limit:
                return roll % limit

    def shuffle(self, items: list | bytearray) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
