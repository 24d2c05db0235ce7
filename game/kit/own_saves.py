"""What somebody's own game is given as `app.store`. It keeps the game out of all other saves.

The game's notes and its match are stored under its folder's mark. See docs/inside/saves.md.
"""

from __future__ import annotations

from game.kit.game_txt import mark_of, match_prefix, number_of
from lib.note_keys import FIRST_OWN, LAST_OWN

if False:  # Only for annotations.
    from typing import Any

    from lib.log import Log
    from lib.store import Store

LONGEST_NOTE = 250
SHARE_BYTES = 1000  # For all own games together, so that any naval match still fits the page.
_FRAME_BYTES = 11  # What a note takes on the page beside its value.


class NoteKeyError(ValueError):
    pass


class NoteSizeError(ValueError):
    pass


class OwnSaves:
    def __init__(self, store: Store, folder: str) -> None:
        self._store = store
        self.mark = mark_of(folder)
        self._prefix = match_prefix(folder)
        self._key_zero = int.from_bytes(self.mark + b"\0", "big")
        first_by_number = 16 * number_of(folder) or LAST_OWN + 1
        self.notes: dict[int, bytes] = {}  # A copy, with all that the game may read.
        for key in sorted(store.notes):
            if key < FIRST_OWN or first_by_number <= key <= LAST_OWN:
                self.notes[key] = store.notes[key]
            elif key >> 8 == self._key_zero >> 8:
                self.notes[key - self._key_zero] = store.notes[key]

    def __getattr__(self, name: str) -> Any:
        if name == "wipe":  # It would take everybody's notes.
            raise AttributeError(name)
        value = getattr(self._store, name)
        if callable(value):
            setattr(self, name, value)  # Or every frame would allocate the method anew.
        return value

    @property
    def match(self) -> bytes | None:
        """As the game gave it to begin(), if it is this game's."""
        match = self._store.match
        return match[len(self._prefix) :] if match and match.startswith(self._prefix) else match

    def begin(self, match: bytes, logs: tuple[Log, Log] | None = None) -> None:
        self._store.begin(self._prefix + match, logs)

    def note(self, key: int, value: bytes) -> None:
        if not (isinstance(key, int) and FIRST_OWN <= key <= LAST_OWN):
            raise NoteKeyError(f"a game's keys go from {FIRST_OWN} to {LAST_OWN}, not {key}")
        value, wide_key = b"" + value, self._key_zero + key
        notes = self._store.notes
        others = [len(notes[each]) for each in notes if each > LAST_OWN and each != wide_key]
        used = sum(others) + len(value) + _FRAME_BYTES * (len(others) + 1)
        if len(value) > LONGEST_NOTE or used > SHARE_BYTES:
            raise NoteSizeError(f"no room for {len(value)} bytes under key {key}")
        self.notes[key] = value
        self._store.note(wide_key, value)

    def shared_note(self, key: int, value: bytes) -> None:
        self.notes[key] = value
        self._store.shared_note(key, value)
