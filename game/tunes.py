"""Plays the tunes of tunes.txt, one beat at a time between frames."""

from __future__ import annotations

from lib.entries import entries, mistake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PATH = "game/tunes.txt"
_BEAT_MS = 60
_OCTAVE_8_HERTZ = (4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902)
_SCALE = "C.D.EF.G.A.B"


def _pitch(note: str, line: int) -> int:
    """Semitones above C0."""
    if note[0] not in _SCALE.replace(".", "") or note[1:].lstrip("#") not in tuple("234567"):
        raise mistake(_PATH, line, note + " is not a note like C5 or F#6")
    return int(note[-1]) * 12 + _SCALE.find(note[0]) + int("#" in note)


class Tunes:
    def __init__(self, tone: Callable[[int], None]) -> None:
        self._tone = tone
        self.muted = False
        self._tunes = {}
        for name, line, lines in entries(_PATH):
            beats = bytearray(1)
            for count, notes in enumerate(lines):
                for note in notes.upper().replace(",", " ").split():
                    held = beats[-1] if note == "-" else 0
                    beats.append(held if note in ("-", ".") else _pitch(note, line + count))
            self._tunes[name] = bytes(beats) + b"\0"
        self._playing = b""
        self._beat = self._left_ms = 0

    def play(self, name: str) -> None:
        self._tone(0)
        self._playing = b"" if self.muted else self._tunes.get(name, b"")
        self._beat = self._left_ms = 0

    def advance(self, elapsed_ms: int) -> None:
        if self._beat + 1 >= len(self._playing):
            return
        self._left_ms -= elapsed_ms
        if self._left_ms <= 0:
            self._left_ms = _BEAT_MS
            self._beat += 1
            pitch = self._playing[self._beat]
            if pitch != self._playing[self._beat - 1]:
                self._tone(_OCTAVE_8_HERTZ[pitch % 12] >> (8 - pitch // 12) if pitch else 0)

    def hush(self) -> None:
        """Before a long job, which would stretch one note into a whine."""
        self.play("")
