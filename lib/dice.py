"""Seeded random numbers that come out the same on a board and on a PC.

L'Ecuyer's combined generator for 16-bit machines: every product stays a small int, so a roll
with a limit of up to a billion allocates nothing. Not for secrets.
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
        """One of 0 to limit - 1, each as likely."""
        if limit < 1:
            raise ValueError("below() needs a limit of 1 or more")
        if limit > _OUTCOMES:
            return self._below_large(limit)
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

    def _below_large(self, limit: int) -> int:
        """Several rolls are the digits of one number. Two of them still make a small int."""
        while True:
            roll, outcomes = 0, 1
            while outcomes < limit:
                roll = roll * _OUTCOMES + self.below(_OUTCOMES)
                outcomes *= _OUTCOMES
            if roll < outcomes - outcomes % limit:
                return roll % limit
