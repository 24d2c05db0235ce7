"""The words on screen, in one language, from a folder's texts_it.txt or texts_en.txt."""

from __future__ import annotations

from binascii import crc32

from lib.loader import load

LANGUAGES = ("it", "en")
_MARK = b"\xff"  # No UTF-8 text has this byte.


class Texts:
    def __init__(self, folder: str, language: int, shared: Texts | None = None) -> None:
        self.path = folder + "/texts_" + LANGUAGES[language] + ".txt"
        self._shared = shared
        self._all: bytearray
        self._read()

    def get(self, name: str, *values: object) -> str:
        """A text, with one value in place of each {}."""
        text = self._find(name)
        if text is None:  # It may have been trimmed.
            for texts in (self, self._shared):
                if texts:
                    texts._read()
            text = self._find(name)
        if text is None:
            raise load("lib.entries").mistake(self.path, 1, name + " is in no file")
        if not values:
            return text
        parts = text.split("{}")
        for at in range(min(len(values), len(parts) - 1)):
            parts[at] += str(values[at])
        return "".join(parts)

    def trim(self) -> None:
        """Drop the texts above the file's `in_battle` line, until one is asked for again."""
        self._all = self._all[max(self._all.find(_tag("in_battle")), 0) :]
        if self._shared:
            self._shared.trim()

    def _read(self) -> None:
        # One buffer takes less than half the RAM of a dict, and leaves no crumbs all over the heap.
        self._all = bytearray()
        for name, _, lines in load("lib.entries").entries(self.path):
            if not name.startswith("help"):  # Help stays on the drive.
                self._all.extend(_tag(name) + "\n".join(lines).encode())
        self._all.extend(_MARK)

    def _find(self, name: str) -> str | None:
        start = self._all.find(_tag(name)) + 4
        if start < 4:
            return self._shared._find(name) if self._shared else None
        return str(self._all[start : self._all.find(_MARK, start)], "utf-8")


def _tag(name: str) -> bytes:
    """Four bytes in place of a name: names would take a third of the buffer."""
    return _MARK + (crc32(name.encode()) & 0x7F7F7F).to_bytes(3, "little")
