"""Frames of at most 20 bytes, found again after any noise (docs/inside/protocol.md)."""

from __future__ import annotations

from binascii import crc32

GREETING = 0
_START = b"\xb7"
_LONGEST_BODY = 14


def _check(head_and_body: bytes, key: bytes) -> bytes:
    return crc32(key + head_and_body).to_bytes(4, "little")


def frame(kind: int, body: bytes, key: bytes = b"") -> bytes:
    """The key is checked but not sent, so only the intended partner accepts the frame."""
    head_and_body = bytes((kind << 4 | len(body),)) + body
    return _START + head_and_body + _check(head_and_body, key)


class Decoder:
    """Once take() has returned None, fewer than 20 bytes are held."""

    def __init__(self) -> None:
        self.held = b""
        self.junk = 0  # Bytes thrown away so far.

    def feed(self, data: bytes) -> None:
        self.held += data

    def take(self, key: bytes) -> tuple[int, bytes] | None:
        """The next sound frame's kind and body. A greeting needs no key."""
        while True:
            start = self.held.find(_START)
            if start:
                self._drop(start if start > 0 else len(self.held))
            held = self.held
            if len(held) < 2:
                return None
            kind = held[1] >> 4
            end = 2 + (held[1] & 15)
            if end <= 2 + _LONGEST_BODY:
                if len(held) < end + 4:
                    return None
                if held[end : end + 4] == _check(held[1:end], b"" if kind == GREETING else key):
                    self.held = held[end + 4 :]
                    return kind, held[2:end]
            self._drop(1)  # A true frame may begin inside the broken one.

    def _drop(self, count: int) -> None:
        self.junk += count
        self.held = self.held[count:]
