"""Sealed promises, and a lot that neither handheld can steer.

Each side promises a secret number, shows it only once both promises are in, and the two
numbers together pick the winner.
"""

from __future__ import annotations

import hashlib

from lib.log import Reader

if False:  # Only for annotations.
    from lib.link import Link
    from lib.store import Store

AGREE, PROMISE, NUMBER = 1, 2, 3  # The messages with which every linked game opens.
SECRET_BYTES = 16


def seal(purpose: bytes, identity: bytes, secret: bytes) -> bytes:
    """The identity is sealed in, so copying the other side's promise is no use."""
    digest = hashlib.new("sha256")
    digest.update(purpose + identity + secret)
    return digest.digest()


class Lot:
    def __init__(self, link: Link, number: bytes, store: Store) -> None:
        self._store = store
        self._link = link
        self.readers = (Reader(link.logs[0]), Reader(link.logs[1]))  # The game reads on with them.
        self._number = number
        self._promise: bytes | None = None  # Theirs: the number's seal, then the game's own.
        self.game_promise = b""
        self._shown = False
        self.winner: int | None = None  # 0 for this handheld, 1 for the other.
        self.honest = True

    def open(self, game_promise: bytes = b"") -> None:
        ours = seal(b"lot", self._link.me, self._number)
        self._link.logs[0].say(bytes((PROMISE,)) + ours + game_promise)

    def update(self) -> None:
        link = self._link
        ours, theirs = self.readers
        if self._promise is None:
            self._promise = theirs.find(PROMISE)
        if self._promise is None or self.winner is not None:
            return
        if not self._shown:
            if ours.find(NUMBER) is None:
                if not link.recovering:
                    ours.log.say(bytes((NUMBER,)) + self._number)
                    self._store.checkpoint()  # Their promise must outlast a power cut.
                return
            self._shown = True
        number = theirs.find(NUMBER, SECRET_BYTES)
        if number:
            self.honest = seal(b"lot", link.partner, number) == self._promise[:32]
            self.game_promise = self._promise[32:]
            self.winner = ((number[0] ^ self._number[0]) & 1) ^ (link.me > link.partner)
