"""Makes the store's records, and puts them on a page of nvm. See docs/inside/saves.md."""

from __future__ import annotations

import struct
from binascii import crc32

if False:  # Only for annotations.
    from collections.abc import Callable

    from lib.hardware import Nvm
    from lib.log import Log
    from lib.store_page import Found

VERSION = 1
PAGE_BYTES = 4096

HEAD, NOTE, MATCH, MOVES, CUT, END, SEAL = range(0xA1, 0xA8)
RIDER = 0xA8  # A note that holds only if an END follows it.
MAGIC = b"BN" + bytes((VERSION,))

# A record is its kind, the length of its body, the body, and a check.
BODY_AT = 2
CHECK_BYTES = 4
HEAD_FORMAT = "<3sI"  # MAGIC, generation.
CUT_FORMAT = "<HH"  # The length of each log.
WIDE_KEY_BYTES = 4  # A key that does not fit in one byte follows a 0.

# A short record is a few messages and half a check, so that an RP2's page lasts several matches.
# Each message is a tag and up to three bytes. A tag's top bit is 0, unlike a kind's.
LAST, SECOND_LOG = 0x40, 0x20
COUNT_SHIFT, COUNT_BITS = 3, 3
KIND_BASE, KIND_BITS = 0x0F, 7  # These stand for a first byte from 0x10, as in a shot or a reply.
SHORT_CHECK_BYTES = 2

_FRAME_BYTES = BODY_AT + CHECK_BYTES
_PIECE_BYTES = 254  # A body's first byte is a note's key, or tells the two logs' moves apart.
LONGEST_RECORD_BYTES = _FRAME_BYTES + 1 + _PIECE_BYTES
_TRIES = 3
_REFUSALS = (RuntimeError, OSError, MemoryError)  # The radio, or the heap, was in the way.


def check_of(record: bytes | bytearray, chain: bytes) -> bytes:
    """Moves are chained to the record before, so damage cannot leave a hole in a match."""
    chained = record[0] < HEAD or record[0] in (MOVES, CUT)
    return crc32(chain + record if chained else record).to_bytes(CHECK_BYTES, "little")


def spare_bytes(notes: dict[int, bytes], match: bytes | None, move_bytes: int) -> int:
    """What a page written afresh would have left, with so much of the logs on it."""
    # The head, the match and the seal.
    used = 3 * _FRAME_BYTES + struct.calcsize(HEAD_FORMAT) + len(match or b"")
    for key in notes:  # items() would allocate.
        key_bytes = 1 + WIDE_KEY_BYTES if key > 0xFF else 1
        used += _FRAME_BYTES + key_bytes + len(notes[key])
    records = (move_bytes + _PIECE_BYTES - 1) // _PIECE_BYTES
    return PAGE_BYTES - used - records * (_FRAME_BYTES + 1) - move_bytes


class Writer:
    """Records are gathered by the add methods, and then written all at once."""

    def __init__(self, nvm: Nvm, appends: bool, pages: int, newest: Found) -> None:
        self._nvm = nvm
        self._appends = appends
        self.pages = pages
        self._page = newest.number
        self._generation = newest.generation
        self.end = newest.end  # Where the next record goes; 0 while the page is not ours.
        self._chain = newest.chain
        self._may_shorten = newest.tidy  # A short record is read only straight after a sound one.
        # Appending fills a page, and a used heap has no gap of that size.
        self._image = bytearray(PAGE_BYTES if appends else 0)
        self._used = 0

    def add(self, kind: int, body: bytes | bytearray) -> None:
        record = bytes((kind, len(body))) + body
        record += check_of(record, self._chain)
        if MATCH <= kind <= CUT:
            self._chain, self._may_shorten = record[-CHECK_BYTES:], True
        # Even notes that overfill a page by themselves must leave room for its seal.
        self._put(record if kind == SEAL else record[: PAGE_BYTES - _FRAME_BYTES - self._used])

    def add_note(self, kind: int, key: int, value: bytes) -> None:
        name = b"\0" + key.to_bytes(WIDE_KEY_BYTES, "big") if key > 0xFF else bytes((key,))
        self.add(kind, name + value)

    def add_moves(self, logs: tuple[Log, Log], old: tuple[int, int], new: tuple[int, int]) -> None:
        """Take the page's logs from the old lengths to the new."""
        first, second = min(old[0], new[0]), min(old[1], new[1])
        if (first, second) != old:
            self.add(CUT, struct.pack(CUT_FORMAT, first, second))
        while (first, second) != new:
            ours = logs[0].data[first : min(new[0], first + _PIECE_BYTES)]
            theirs = logs[1].data[second : min(new[1], second + _PIECE_BYTES - len(ours))]
            first += len(ours)
            second += len(theirs)
            self.add(MOVES, bytes((len(ours),)) + ours + theirs)

    def add_short(self, logs: tuple[Log, Log], old: tuple[int, int], new: tuple[int, int]) -> bool:
        """Like add_moves(), if the logs have only grown, and only by short messages."""
        if not self._may_shorten or new[0] < old[0] or new[1] < old[1]:
            return False
        record = bytearray()
        tag_at, before = 0, None
        for number in (1, 0):  # Our reply then follows their shot, and need not repeat its cell.
            data, at = logs[number].data, old[number]
            while at < new[number]:
                rest = data[at + 1 : at + 1 + data[at]]
                at += 1 + len(rest)
                kind = 0
                if rest and 0 < rest[0] - KIND_BASE <= KIND_BITS:
                    kind, rest = rest[0] - KIND_BASE, rest[1:]
                if not 0 < len(rest) <= COUNT_BITS:
                    return False
                written = b"" if rest == before else rest
                tag_at, before = len(record), rest
                record.append(number * SECOND_LOG | len(written) << COUNT_SHIFT | kind)
                record.extend(written)
        record[tag_at] |= LAST
        self._chain = check_of(record, self._chain)
        self._put(record + self._chain[:SHORT_CHECK_BYTES])
        return True

    def append(self) -> bool:
        """False unless the chip can, and what was gathered fits."""
        start, size = self.end, self._used
        fits = self._appends and 0 < start <= PAGE_BYTES - size
        return fits and self._flash(start, size, start + size)

    def rewrite(self, spare: int, add_all: Callable[[], None]) -> bool:
        """A whole page, which costs an erase. `add_all` leaves `spare` bytes of it unused."""
        page = (self._page + 1) % self.pages
        self._used = self.end = 0
        try:
            size = self._reach(page * PAGE_BYTES, spare)
            if size > len(self._image):
                self._image = bytearray(size)
        except _REFUSALS:
            return False
        self._generation += 1
        self.add(HEAD, struct.pack(HEAD_FORMAT, MAGIC, self._generation))
        add_all()
        self.add(SEAL, b"")
        end = self._used
        while self._used < size:
            self._put(b"\xff" * min(256, size - self._used))
        for _ in range(_TRIES):
            if self._flash(page * PAGE_BYTES, size, end):
                self._page = page  # Only now: later tries must spare the good page too.
                break
        if not self._appends:
            self._image = bytearray()
        return self.end > 0

    def _put(self, data: bytes | bytearray) -> None:
        self._image[self._used : self._used + len(data)] = data
        self._used += len(data)

    def _reach(self, start: int, spare: int) -> int:
        """How much of a page to write, to hold all we have and nothing older."""
        end = start + PAGE_BYTES
        for _ in range(spare // 256):
            if min(self._nvm[end - 256 : end]) < 0xFF:
                break
            end -= 256
        return end - start

    def _flash(self, start: int, size: int, end: int) -> bool:
        """Write what was gathered. The page's records then stop at `end`."""
        self._used = self.end = 0
        try:
            self._nvm[start : start + size] = memoryview(self._image)[:size]
        except _REFUSALS:
            return False
        self.end = end
        return True
