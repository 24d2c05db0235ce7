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
RIDER = 0xA8  # A note that holds only if an END follows it.
MAGIC = b"BN" + bytes((VERSION,))
RESTARTED = 5  # A note: safemode.py has restarted the board, and nobody has pressed a key since.

# A record is its kind, the length of its body, the body, and a check.
BODY_AT = 2
CHECK_BYTES = 4
HEAD_FORMAT = "<3sI"  # MAGIC, generation.
CUT_FORMAT = "<HH"  # The length of each log.
WIDE_KEY_BYTES = 4  # A key that does not fit in one byte follows a 0.

_FRAME_BYTES = BODY_AT + CHECK_BYTES
_PIECE_BYTES = 254  # A body's first byte is a note's key, or tells the two logs' moves apart.
_MARGIN_BYTES = _FRAME_BYTES + 1 + _PIECE_BYTES  # Moves leave room for one more note of any size.
_TRIES = 3
_REFUSALS = (RuntimeError, OSError, MemoryError)  # The radio, or the heap, was in the way.


def check_of(record: bytes, chain: bytes) -> bytes:
    """Moves are chained to the record before, so damage cannot leave a hole in a match."""
    check = crc32((chain if record[0] in (MOVES, CUT) else b"") + record)
    return check.to_bytes(CHECK_BYTES, "little")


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
        self._kept = newest.saved  # How much of each log the page holds, or is to hold.
        self._due = False  # Whether those moves still wait for a write.
        self._changed: set[int] = set()
        self.behind = False  # Whether the last write failed. The next checkpoint makes up for it.
        self.full = False  # Whether the match has outgrown the page: new moves are not kept.
        # Records are gathered here. Appending fills a page, and a used heap has no such gap.
        self._image = bytearray(PAGE_BYTES if appends else 0)
        self._used = 0

    def note(self, key: int, value: bytes) -> None:
        """Change a note. It is written with the next match, checkpoint or finish."""
        if self.notes.get(key) != value:
            self.notes[key] = value
            self._changed.add(key)

    # For what all games share, such as the sound. Only this gets past an own game's guard.
    shared_note = note

    def begin(self, match: bytes, logs: tuple[Log, Log]) -> None:
        """Replace the saved match. Any erasing happens now, rather than during play."""
        self.match = match
        self.logs = logs
        self._kept = [0, 0]
        self._add_notes(self._changed)
        self._add(MATCH, match)
        self._take_moves()
        self._write(MATCH_ROOM_BYTES)

    def keep(self) -> None:
        """Save the latest moves, where that costs no erase."""
        self._take_moves()
        if self._due and self.appends:
            self._write()

    def keep_ours(self) -> None:
        """Like keep(), but the partner's words wait for ours: it can always repeat them."""
        if self.full or self.logs[0].whole != self._kept[0]:
            self.keep()

    def checkpoint(self) -> None:
        """Save everything that fits, whatever it costs."""
        self._take_moves()
        if self._changed or self.behind or self._due:
            self._add_notes(self._changed)
            self._write()

    def finish(self) -> None:
        """Drop the match. Changed notes hold only if that does, so a win counts whole, and once."""
        if not self.match:
            self.checkpoint()
            return
        self.match, self.full = None, False
        keys = sorted(self._changed)
        for key in keys[:-1]:
            self._add(RIDER, self._note(key))
        self._add(END, self._note(keys[-1]) if keys else b"")
        self._changed.clear()
        self._write()

    def wipe(self) -> None:
        self.notes.clear()
        self.match, self.full = None, False
        for _ in range(self._pages):
            self._rewrite()

    def _take_moves(self) -> None:
        """Follow the logs for as long as they fit. Both stop together, so they always agree."""
        if not self.match:
            return
        kept = self._kept
        first, second = self.logs[0].whole, self.logs[1].whole
        if first == kept[0] and second == kept[1] and not self.full:
            return  # The umpire asks every frame.
        self.full = self._spare_bytes(first + second) < _MARGIN_BYTES
        if self.full:
            first, second = min(first, kept[0]), min(second, kept[1])
        if first != kept[0] or second != kept[1]:
            self._due = True
            if self.appends:
                self._add_moves(first, second)
            else:
                kept[0], kept[1] = first, second

    def _spare_bytes(self, move_bytes: int) -> int:
        """What a page written afresh would have left, with so much of the logs on it."""
        # The head, the match and the seal.
        used = 3 * _FRAME_BYTES + struct.calcsize(HEAD_FORMAT) + len(self.match or b"")
        for key in self.notes:  # items() would allocate.
            used += _FRAME_BYTES + 1 + WIDE_KEY_BYTES * (key > 0xFF) + len(self.notes[key])
        records = (move_bytes + _PIECE_BYTES - 1) // _PIECE_BYTES
        return PAGE_BYTES - used - records * (_FRAME_BYTES + 1) - move_bytes

    def _add(self, kind: int, body: bytes | bytearray) -> None:
        record = bytes((kind, len(body))) + body
        record += check_of(record, self._chain)
        if MATCH <= kind <= CUT:
            self._chain = record[-CHECK_BYTES:]
        # Even notes that overfill a page by themselves must leave room for its seal.
        self._put(record if kind == SEAL else record[: PAGE_BYTES - _FRAME_BYTES - self._used])

    def _put(self, data: bytes) -> None:
        self._image[self._used : self._used + len(data)] = data
        self._used += len(data)

    def _note(self, key: int) -> bytes:
        name = b"\0" + key.to_bytes(WIDE_KEY_BYTES, "big") if key > 0xFF else bytes((key,))
        return name + self.notes[key]

    def _add_notes(self, keys: set[int] | dict[int, bytes]) -> None:
        for key in sorted(keys):
            self._add(NOTE, self._note(key))
        self._changed.clear()  # If this write fails, the next one has every note.

    def _add_moves(self, first: int, second: int) -> None:
        """Take the page's logs to these lengths."""
        kept = self._kept
        if first < kept[0] or second < kept[1]:
            kept[0], kept[1] = min(first, kept[0]), min(second, kept[1])
            self._add(CUT, struct.pack(CUT_FORMAT, kept[0], kept[1]))
        while kept[0] < first or kept[1] < second:
            ours = self.logs[0].data[kept[0] : min(first, kept[0] + _PIECE_BYTES)]
            theirs = self.logs[1].data[kept[1] : min(second, kept[1] + _PIECE_BYTES - len(ours))]
            kept[0] += len(ours)
            kept[1] += len(theirs)
            self._add(MOVES, bytes((len(ours),)) + ours + theirs)

    def _write(self, room: int = 0) -> None:
        """Append the records gathered, if the chip can and they fit."""
        start, size = self._end, self._used
        fits = self.appends and start and start + max(size, room) <= PAGE_BYTES
        if not (fits and self._flash(start, size, start + size)):
            self._rewrite()

    def _rewrite(self) -> None:
        page = (self._page + 1) % self._pages
        try:
            size = self._reach(page * PAGE_BYTES)
            if size > len(self._image):
                self._image = bytearray(size)
        except _REFUSALS:
            self._used, self._due, self._end, self.behind = 0, False, 0, True
            return
        end = self._gather_all()
        while self._used < size:
            self._put(b"\xff" * min(256, size - self._used))
        for _ in range(_TRIES):
            if self._flash(page * PAGE_BYTES, size, end):
                self._page = page  # Only now: later tries must spare the good page too.
                break
        if not self.appends:
            self._image = bytearray()

    def _reach(self, start: int) -> int:
        """How much of a page to write, to hold all we have and nothing older."""
        end = start + PAGE_BYTES
        for _ in range(self._spare_bytes(sum(self._kept)) // 256):
            if min(self._nvm[end - 256 : end]) < 0xFF:
                break
            end -= 256
        return end - start

    def _gather_all(self) -> int:
        self._generation += 1
        self._used = 0
        self._add(HEAD, struct.pack(HEAD_FORMAT, MAGIC, self._generation))
        self._add_notes(self.notes)
        if self.match:
            first, second = self._kept
            self._kept = [0, 0]
            self._add(MATCH, self.match)
            # If notes have outgrown the margin, the start is the only earlier state that we know.
            if self._spare_bytes(first + second) >= 0:
                self._add_moves(first, second)
        self._add(SEAL, b"")
        return self._used

    def _flash(self, start: int, size: int, end: int) -> bool:
        """Write what was gathered. The page's records then stop at `end`."""
        self._used, self._due = 0, False
        try:
            self._nvm[start : start + size] = memoryview(self._image)[:size]
        except _REFUSALS:
            self._end, self.behind = 0, True
            return False
        self._end, self.behind = end, False
        return True
