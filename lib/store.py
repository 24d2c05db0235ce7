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
RESTARTED = 5  # A note: safemode.py has restarted the board, and nobody has pressed a key since.

_SEAL_BYTES = 6
_TRIES = 3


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
        self.behind = False  # Whether the last write failed. The next checkpoint makes up for it.
        # Records are gathered here. After an hour of play, the heap may have no gap this big.
        self._image = bytearray(PAGE_BYTES)
        self._used = 0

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
        self._add_notes(self._changed)
        self._add(MATCH, match)
        self._add_moves()
        self._write(MATCH_ROOM_BYTES)

    def keep(self) -> None:
        """Save the latest moves, where that costs no erase."""
        if self.appends and self.match and self._unsaved():
            self._add_moves()
            self._write()

    def keep_ours(self) -> None:
        """Like keep(), but the partner's words wait for ours: it can always repeat them."""
        if self.logs[0].whole != self._saved[0]:
            self.keep()

    def checkpoint(self) -> None:
        """Save everything, whatever it costs."""
        if self._changed or self.behind or self.match and self._unsaved():
            self._add_notes(self._changed)
            if self.match:
                self._add_moves()
            self._write()

    def finish(self) -> None:
        """Drop the match. A changed note shares the record, so a win never counts twice."""
        if not self.match:
            self.checkpoint()
            return
        self.match = None
        self._add(END, self._note(self._changed.pop()) if self._changed else b"")
        self._add_notes(self._changed)
        self._write()

    def wipe(self) -> None:
        self.notes.clear()
        self._changed.clear()
        self.match = None
        for _ in range(self._pages):
            self._rewrite()

    def _unsaved(self) -> bool:
        return self.logs[0].whole != self._saved[0] or self.logs[1].whole != self._saved[1]

    def _add(self, kind: int, body: bytes | bytearray) -> None:
        record = bytes((kind, len(body))) + body
        record += check_of(record, self._chain)
        if MATCH <= kind <= CUT:
            self._chain = record[-4:]
        # Only a partner's babble can overfill a page; its log comes last, so that is what is cut.
        self._put(record if kind == SEAL else record[: PAGE_BYTES - _SEAL_BYTES - self._used])

    def _put(self, data: bytes) -> None:
        self._image[self._used : self._used + len(data)] = data
        self._used += len(data)

    def _note(self, key: int) -> bytes:
        return bytes((key,)) + self.notes[key]

    def _add_notes(self, keys: set[int] | dict[int, bytes]) -> None:
        for key in sorted(keys):
            self._add(NOTE, self._note(key))

    def _add_moves(self) -> None:
        first, second = self.logs
        saved = self._saved
        if first.whole < saved[0] or second.whole < saved[1]:
            saved[:] = [min(first.whole, saved[0]), min(second.whole, saved[1])]
            self._add(CUT, struct.pack("<HH", saved[0], saved[1]))
        while self._unsaved():
            ours = first.data[saved[0] : min(first.whole, saved[0] + 254)]
            theirs = second.data[saved[1] : min(second.whole, saved[1] + 254 - len(ours))]
            saved[0] += len(ours)
            saved[1] += len(theirs)
            self._add(MOVES, bytes((len(ours),)) + ours + theirs)

    def _write(self, room: int = 0) -> None:
        """Append the records gathered, if the chip can and they fit."""
        start, size = self._end, self._used
        fits = self.appends and start and start + max(size, room) <= PAGE_BYTES
        if not (fits and self._flash(start, size, start + size)):
            self._rewrite()

    def _rewrite(self) -> None:
        self._generation += 1
        self._used = 0
        self._add(HEAD, MAGIC + struct.pack("<I", self._generation))
        self._add_notes(self.notes)
        if self.match:
            self._saved = [0, 0]
            self._add(MATCH, self.match)
            self._add_moves()
        self._add(SEAL, b"")
        end = self._used
        while self._used < PAGE_BYTES:
            self._put(b"\xff" * min(256, PAGE_BYTES - self._used))
        page = (self._page + 1) % self._pages
        for _ in range(_TRIES):
            if self._flash(page * PAGE_BYTES, PAGE_BYTES, end):
                self._page = page  # Only now: a later try must spare the good page too.
                return

    def _flash(self, start: int, size: int, end: int) -> bool:
        """Write what was gathered. The page's records then stop at `end`."""
        self._used = 0
        try:
            self._nvm[start : start + size] = memoryview(self._image)[:size]
        except (RuntimeError, OSError, MemoryError):  # The radio, or the heap, was in the way.
            self._end, self.behind = 0, True
            return False
        self._end, self.behind = end, False
        self._changed.clear()
        return True
