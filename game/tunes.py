"""Plays the tunes of tunes.txt, one beat at a time between frames."""

from __future__ import annotations

if False:  # Only for annotations.
    from collections.abc import Callable

_BEAT_MS = 60
_OCTAVE_8_HERTZ = (4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902)


class Tunes:
    def __init__(self, tone: Callable[[int], None], score: bytes) -> None:
        """`score` is what tunes_file.py reads."""
        self._tone = tone
        self._score = score
        self.muted = False
        self._beat = self._last_beat = self._left_ms = 0

    def play(self, name: str) -> None:
        self.hush()
        heading = ("\1" + name + "\2").encode()
        start = self._score.find(heading)
        if start >= 0 and not self.muted:
            self._beat = start + len(heading)
            self._last_beat = self._score.find(b"\1", self._beat) - 1

    def advance(self, elapsed_ms: int) -> None:
        if self._beat == self._last_beat:
            return
        self._left_ms -= elapsed_ms
        if self._left_ms <= 0:
            self._left_ms = _BEAT_MS
            self._beat += 1
            pitch = self._score[self._beat]
            if pitch != self._score[self._beat - 1]:
                self._tone(_OCTAVE_8_HERTZ[pitch % 12] >> (8 - pitch // 12) if pitch else 0)

    def hush(self) -> None:
        """Before a long job, which would stretch one note into a whine."""
        self._tone(0)
        self._beat = self._last_beat = self._left_ms = 0
