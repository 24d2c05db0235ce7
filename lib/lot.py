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
LAST_MATCH = 4  # Comes just before AGREE. Release 1 neither says it nor reads it.
SECRET_BYTES = 16
_SEAL_BYTES = 32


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
        self._owed: tuple[bytes, ...] = ()

    def open(self, game_promise: bytes = b"") -> None:
        self._link.logs[0].say(self._our_promise(game_promise))

    def reopen(self, agreement: bytes, game_promise: bytes = b"") -> None:
        """After a restart. A power cut may have saved the match without its first words."""
        self._owed = (agreement, self._our_promise(game_promise))

    def _our_promise(self, game_promise: bytes) -> bytes:
        return bytes((PROMISE,)) + seal(b"lot", self._link.me, self._number) + game_promise

    def update(self) -> None:
        link = self._link
        ours, theirs = self.readers
        if self._owed and not link.recovering:  # By now we hold all that the partner has heard.
            for message in self._owed:
                if Reader(ours.log).find(message[0]) is None:
                    ours.log.say(message)
            self._owed = ()
        if self._promise is None:
            self._promise = theirs.find(PROMISE)
        if self._promise is None or self.winner is not None:
            return
        if not self._shown:
            if ours.find(NUMBER) is None:
                if not link.recovering:
                    ours.log.say(bytes((NUMBER,)) + self._number)
                    self._store.checkpoint_soon()  # Their promise must outlast a power cut.
                return
            self._shown = True
        number = theirs.find(NUMBER, SECRET_BYTES)
        if number:
            self.honest = seal(b"lot", link.partner, number) == self._promise[:_SEAL_BYTES]
            self.game_promise = self._promise[_SEAL_BYTES:]
            self.winner = ((number[0] ^ self._number[0]) & 1) ^ (link.me > link.partner)
