"""Finds what was stored, whatever a power cut did to it. Needed only at power-on."""

from __future__ import annotations

import struct

from lib.log import Log
from lib.store import (
    BODY_AT,
    CHECK_BYTES,
    CUT,
    CUT_FORMAT,
    END,
    HEAD,
    HEAD_FORMAT,
    MAGIC,
    MATCH,
    MOVES,
    NOTE,
    PAGE_BYTES,
    RIDER,
    SEAL,
    WIDE_KEY_BYTES,
    Store,
    check_of,
)

if False:  # Only for annotations.
    from lib.hardware import Nvm


def open_store(nvm: Nvm, appends: bool) -> Store:
    count = 1 if appends else min(2, len(nvm) // PAGE_BYTES)
    pages = [Page(nvm, number) for number in range(count)]
    # A sealed page beats a torn one; then the newer wins.
    return Store(nvm, appends, count, max(pages, key=lambda page: (page.sealed, page.generation)))


def _read_note(body: bytes, notes: dict[int, bytes]) -> None:
    value_at = 1 + WIDE_KEY_BYTES
    if body[0] == 0 and len(body) >= value_at:
        notes[int.from_bytes(body[1:value_at], "big")] = body[value_at:]
    else:
        notes[body[0]] = body[1:]


class Page:
    def __init__(self, nvm: Nvm, number: int) -> None:
        self.number = number
        self.notes: dict[int, bytes] = {}
        self.match: bytes | None = None
        self.logs = (Log(), Log())
        self.chain = b""
        self.generation = self.end = 0
        self.sealed = False
        data = bytes(nvm[number * PAGE_BYTES : (number + 1) * PAGE_BYTES])
        head = self._body_at(data, 0)
        if head and data[0] == HEAD and len(head) == struct.calcsize(HEAD_FORMAT):
            magic, generation = struct.unpack(HEAD_FORMAT, head)
            if magic == MAGIC:
                self.generation = generation
                self._read(data)
        self.saved = [len(log.data) for log in self.logs]
        for log in self.logs:
            log.cut(log.whole)

    def _body_at(self, data: bytes, at: int) -> bytes | None:
        """None unless a sound record starts there."""
        if not HEAD <= data[at] <= RIDER:
            return None
        end = at + BODY_AT + data[at + 1]
        sound = data[end : end + CHECK_BYTES] == check_of(data[at:end], self.chain)
        return data[at + BODY_AT : end] if sound else None

    def _read(self, data: bytes) -> None:
        used = len(data.rstrip(b"\xff"))
        at = 0
        riders: dict[int, bytes] = {}
        while at < min(used, PAGE_BYTES - 1):
            body = self._body_at(data, at)
            if body and data[at] == RIDER:
                _read_note(body, riders)
            elif riders:
                if body is not None and data[at] == END:
                    self.notes.update(riders)
                riders.clear()
            if body is None:
                at += 1  # A torn record: look for the next sound one.
            else:
                end = at + BODY_AT + len(body)
                self._replay(data[at], body, data[end : end + CHECK_BYTES])
                at = end + CHECK_BYTES
        self.end = max(at, used) + bool(riders)  # A gap parts stranded riders from a later END.

    def _replay(self, kind: int, body: bytes, check: bytes) -> None:
        if MATCH <= kind <= CUT:
            self.chain = check
        if kind in (MATCH, END):
            self.match = body if kind == MATCH else None
            self.logs = (Log(), Log())
        if kind in (NOTE, END) and body:
            _read_note(body, self.notes)
        elif kind == MOVES and body:
            self.logs[0].extend(body[1 : 1 + body[0]])
            self.logs[1].extend(body[1 + body[0] :])
        elif kind == CUT and len(body) == struct.calcsize(CUT_FORMAT):
            for log, length in zip(self.logs, struct.unpack(CUT_FORMAT, body)):
                log.cut(min(length, log.whole))
        elif kind == SEAL:
            self.sealed = True
