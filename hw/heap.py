"""Takes the heap in one piece, where firmware would add it bit by bit.

Its collector can read past the end of a piece, and takes what it finds there for an open file. It
then crashes, or frees code that is in use. That cannot happen to a piece whose first 128 bytes
hold no such object, so a list is kept there for good.
"""

import gc
import sys

_LEFT_BYTES = 16_000  # For the firmware's own use. The heap can still grow into them.
_MOST_BYTES = 250_000
_KEPT_WORDS = 48
_pinned: list[int] = []


def take() -> None:
    global _pinned
    if sys.platform == "Espressif":  # Its radio needs much of the same memory, and only later.
        return
    size = min(gc.mem_free() - _LEFT_BYTES, _MOST_BYTES)  # type: ignore[attr-defined]
    words = size * 31 // 32 // 4  # The rest goes to the collector's tables.
    while not _pinned:
        try:
            _pinned = [0] * max(words, _KEPT_WORDS)
        except MemoryError:  # Some of what is free lies in earlier pieces.
            words -= words // 16
    del _pinned[_KEPT_WORDS:]
    for _ in range(10):  # Only pop() gives room back, half of it at a time.
        _pinned.pop()
