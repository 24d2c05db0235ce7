"""The words on screen, in one language, from a folder's texts_it.txt or texts_en.txt."""

from __future__ import annotations

from lib.entries import entries, mistake

LANGUAGES = ("it", "en")


class Texts:
    def __init__(self, folder: str, language: int, shared: Texts | None = None) -> None:
        self.path = folder + "/texts_" + LANGUAGES[language] + ".txt"
        self._shared = shared
        # One buffer takes less than half the RAM of a dict, and leaves no crumbs all over the heap.
        self._all = bytearray(b"\1")
        for name, _, lines in entries(self.path):
            if not name.startswith("help"):  # Help stays on the drive.
                self._all.extend((name + "\2" + "\n".join(lines) + "\1").encode())

    def get(self, name: str, *values: object) -> str:
        """A text, with one value in place of each {}."""
        text = self._find(name)
        if text is None:
            raise mistake(self.path, 1, name + " is missing")
        if not values:
            return text
        parts = text.split("{}")
        for at in range(min(len(values), len(parts) - 1)):
            parts[at] += str(values[at])
        return "".join(parts)

    def _find(self, name: str) -> str | None:
        start = self._all.find(("\1" + name + "\2").encode())
        if start < 0:
            return self._shared._find(name) if self._shared else None
        start += len(name) + 2
        return str(self._all[start : self._all.find(b"\1", start)], "utf-8")
