"""Notes (settings, records) and one unfinished match, kept in nvm. See docs/saves.md.

RP2 chips write into erased bytes without erasing, so there every move is appended. On other
chips each write costs an erase, so only checkpoints are written, to two pages in turn.
"""

from __future__ import annotations

import struct
from binascii import crc32

if False:  # Only for annotations.
    from lib.hardware import Nvm
    from lib.log import Log
    from lib.store_reader import Page

VERSION = 1
PAGE_BYTES = 4096
MATCH_ROOM_BYTES = 3400

HEAD, NOTE, MATCH, MOVES, CUT, END, SEAL = range(0xA1, 0xA8)
MAGIC = b"BN" + bytes((VERSION,))


def check_of(record: bytes, chain: bytes) -> bytes:
    """Moves are chained to the record before, so damage cannot leave a hole in a match."""
    return crc32((chain if record[0] in (MOVES, CUT) else b"") + record).to_bytes(4, "little")


class Store:
    """lib/store_reader.py opens one."""

    def __init__(self, nvm: Nvm, appends: bool, pages: int, newest: Page) -> None:
        self._nvm = nvm
        self.appends = appends
        self.notes = newest.notes
        self.match = newest.match  # What the game needs, beside the logs, to go on.
        self.logs = newest.logs
        self._pages = pages
        self._page = newest.number
        self._generation = newest.generation
        self._end = newest.end  # Where the next record goes; 0 while the page is not ours.
        self._chain = newest.chain
        self._saved = newest.saved
        self._changed: set[int] = set()

    def note(self, key: int, value: bytes) -> None:
        """Change a note. It is written with the next match, checkpoint or finish."""
        if self.notes.get(key) != value:
            self.notes[key] = value
            self._changed.add(key)

    def begin(self, match: bytes, logs: tuple[Log, Log]) -> None:
        """Replace the saved match. Any erasing happens now, rather than during play."""
        self.match = match
        self.logs = logs
        self._saved = [0, 0]
        self._write(self._notes(self._changed) + self._start() + self._moves(), MATCH_ROOM_BYTES)

    def keep(self) -> None:
        """Save the latest moves, where that costs no erase."""
        if self.appends and self.match and self._unsaved():
            self._write(self._moves())

    def keep_ours(self) -> None:
        """Like keep(), but the partner's words wait for ours: it can always repeat them."""
        if self.logs[0].whole != self._saved[0]:
            self.keep()

    def checkpoint(self) -> None:
        """Save everything, whatever it costs."""
        if self._changed or self.match and self._unsaved():
            self._write(self._notes(self._changed) + (self._moves() if self.match else b""))

    def finish(self) -> None:
        """Drop the match. A changed note shares the record, so a win never counts twice."""
        if not self.match:
            self.checkpoint()
            return
        self.match = None
        last = self._note(self._changed.pop()) if self._changed else b""
        self._write(self._record(END, last) + self._notes(self._changed))

    def wipe(self) -> None:
        self.notes.clear()
        self.match = None
        for _ in range(self._pages):
            self._rewrite()

    def _unsaved(self) -> bool:
        return self.logs[0].whole != self._saved[0] or self.logs[1].whole != self._saved[1]

    def _record(self, kind: int, body: bytes | bytearray) -> bytes:
        record = bytes((kind, len(body))) + body
        record += check_of(record, self._chain)
        if MATCH <= kind <= CUT:
            self._chain = record[-4:]
        return record

    def _note(self, key: int) -> bytes:
        return bytes((key,)) + self.notes[key]

    def _notes(self, keys: set[int] | dict[int, bytes]) -> bytes:
        return b"".join([self._record(NOTE, self._note(key)) for key in sorted(keys)])

    def _start(self) -> bytes:
        return self._record(MATCH, self.match or b"")

    def _moves(self) -> bytes:
        records = b""
        first, second = self.logs
        saved = self._saved
        if first.whole < saved[0] or second.whole < saved[1]:
            saved[:] = [min(first.whole, saved[0]), min(second.whole, saved[1])]
            records = self._record(CUT, struct.pack("<HH", saved[0], saved[1]))
        while self._unsaved():
            ours = first.data[saved[0] : min(first.whole, saved[0] + 254)]
            theirs = second.data[saved[1] : min(second.whole, saved[1] + 254 - len(ours))]
            saved[0] += len(ours)
            saved[1] += len(theirs)
            records += self._record(MOVES, bytes((len(ours),)) + ours + theirs)
        return records

    def _write(self, records: bytes, room: int = 0) -> None:
        end = self._end + len(records)
        if self.appends and self._end and max(end, self._end + room) <= PAGE_BYTES:
            self._nvm[self._end : end] = records
            self._end = end
            self._changed.clear()
        else:
            self._rewrite()

    def _rewrite(self) -> None:
        self._generation += 1
        image = self._record(HEAD, MAGIC + struct.pack("<I", self._generation))
        image += self._notes(self.notes)
        if self.match:
            self._saved = [0, 0]
            image += self._start() + self._moves()
        # Only a partner's babble can overfill a page; its log comes last, so that is what is cut.
        image = image[: PAGE_BYTES - 6] + self._record(SEAL, b"")
        self._end = len(image)
        self._page = (self._page + 1) % self._pages
        start = self._page * PAGE_BYTES
        page = bytearray(PAGE_BYTES)  # Filled in parts: a second block this big may not exist.
        for at in range(0, PAGE_BYTES, 256):
            page[at : at + 256] = b"\xff" * 256
        page[: len(image)] = image
        self._nvm[start : start + PAGE_BYTES] = page
        self._changed.clear()
