"""Finds what was stored, whatever a power cut did to it. Needed only at power-on."""

from __future__ import annotations

import struct

from lib.log import Log
from lib.store import Store
from lib.store_writer import (
    BODY_AT,
    CHECK_BYTES,
    COUNT_BITS,
    COUNT_SHIFT,
    CUT,
    CUT_FORMAT,
    END,
    HEAD,
    HEAD_FORMAT,
    KIND_BASE,
    KIND_BITS,
    LAST,
    MAGIC,
    MATCH,
    MOVES,
    NOTE,
    PAGE_BYTES,
    RIDER,
    SEAL,
    SECOND_LOG,
    SHORT_CHECK_BYTES,
    WIDE_KEY_BYTES,
    Writer,
    check_of,
)

if False:  # Only for annotations.
    from lib.hardware import Nvm


def open_store(nvm: Nvm, appends: bool, erases_safely: bool = False) -> Store:
    count = 1 if appends else min(2, len(nvm) // PAGE_BYTES)
    pages = [Page(nvm, number) for number in range(count)]
    # A sealed page beats a torn one; then the newer wins.
    newest = max(pages, key=lambda page: (page.sealed, page.generation))
    return Store(Writer(nvm, appends, count, newest), appends, erases_safely, newest)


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
        self._moves_at: list[int] = []  # The last match's records: earlier ones need no replay.
        self.chain = b""
        self.generation = self.end = 0
        self.sealed = False
        self.tidy = False  # Whether it ends with a sound record, and its logs with whole messages.
        data = bytes(nvm[number * PAGE_BYTES : (number + 1) * PAGE_BYTES])
        head = self._body_at(data, 0)
        if head and data[0] == HEAD and len(head) == struct.calcsize(HEAD_FORMAT):
            magic, generation = struct.unpack(HEAD_FORMAT, head)
            if magic == MAGIC:
                self.generation = generation
                self._read(data)
        for at in self._moves_at:
            if data[at] < HEAD:
                self._replay_short(data, at)
            else:
                self._replay_moves(data, at)
        self.saved = (len(self.logs[0].data), len(self.logs[1].data))
        for log in self.logs:
            self.tidy = self.tidy and log.whole == len(log.data)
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
            self.tidy = body is not None
            if body is None:
                at += 1  # A torn record: look for the next sound one.
            else:
                end = at + BODY_AT + len(body)
                self._replay(at, data[at], body, data[end : end + CHECK_BYTES])
                at = self._read_short(data, end + CHECK_BYTES)
        self.end = max(at, used) + bool(riders)  # A gap parts stranded riders from a later END.
        self.tidy = self.tidy and at == self.end

    def _read_short(self, data: bytes, at: int) -> int:
        """Returns where the short records stop. Their checks are too weak to search for them."""
        while at < PAGE_BYTES and data[at] < HEAD:
            end, tag = at, 0
            while tag < LAST and end < PAGE_BYTES:
                tag = data[end]
                end += 1 + (tag >> COUNT_SHIFT & COUNT_BITS)
            check = check_of(data[at:end], self.chain)
            if data[end : end + SHORT_CHECK_BYTES] != check[:SHORT_CHECK_BYTES]:
                break
            self._moves_at.append(at)
            self.chain, at = check, end + SHORT_CHECK_BYTES
        return at

    def _replay(self, at: int, kind: int, body: bytes, check: bytes) -> None:
        if MATCH <= kind <= CUT:
            self.chain = check
        if kind in (MATCH, END):
            self.match = body if kind == MATCH else None
            self._moves_at.clear()
        if kind in (NOTE, END) and body:
            _read_note(body, self.notes)
        elif kind in (MOVES, CUT):
            self._moves_at.append(at)
        elif kind == SEAL:
            self.sealed = True

    def _replay_short(self, data: bytes, at: int) -> None:
        tag, rest = 0, b""
        while tag < LAST:
            tag = data[at]
            count, kind = tag >> COUNT_SHIFT & COUNT_BITS, tag & KIND_BITS
            rest = data[at + 1 : at + 1 + count] or rest
            log = self.logs[1 if tag & SECOND_LOG else 0]
            log.say(bytes((KIND_BASE + kind,)) + rest if kind else rest)
            at += 1 + count

    def _replay_moves(self, data: bytes, at: int) -> None:
        body = data[at + BODY_AT : at + BODY_AT + data[at + 1]]
        if data[at] == MOVES and body:
            self.logs[0].extend(body[1 : 1 + body[0]])
            self.logs[1].extend(body[1 + body[0] :])
        elif len(body) == struct.calcsize(CUT_FORMAT):
            for log, length in zip(self.logs, struct.unpack(CUT_FORMAT, body)):
                log.cut(min(length, log.whole))
