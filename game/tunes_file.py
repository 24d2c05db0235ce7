"""Reads tunes.txt. Needed only at power-on."""

from __future__ import annotations

from lib.entries import entries, mistake

_PATH = "game/tunes.txt"
_SCALE = "C.D.EF.G.A.B"


def read_tunes() -> bytes:
    """Each tune's name between bytes 1 and 2, then a byte a beat: a pitch, or 0 for silence.

    A pitch that is struck again, rather than held, has 128 added.
    """
    score = bytearray()
    pitches = {".": 0}  # Notes come again and again, and power-on waits for this.
    for name, line, lines in entries(_PATH):
        score.extend(("\1" + name + "\2\0").encode())
        for count, notes in enumerate(lines):
            for note in notes.upper().replace(",", " ").split():
                if note != "-" and note not in pitches:
                    pitches[note] = _pitch(note, line + count)
                held = score[-1] & 127
                pitch = pitches.get(note, held)
                score.append(pitch + 128 if pitch and pitch == held and note != "-" else pitch)
        score.append(0)
    return bytes(score) + b"\1"


def _pitch(note: str, line: int) -> int:
    """Semitones above C0."""
    if note[0] not in _SCALE.replace(".", "") or note[1:].lstrip("#") not in tuple("234567"):
        raise mistake(_PATH, line, note + " is not a note like C5 or F#6")
    return int(note[-1]) * 12 + _SCALE.find(note[0]) + int("#" in note)
