"""Reads a ringtone in RTTTL, like Onda:d=8,o=5,b=150:c,e,4g. Loaded only if there is one."""

from __future__ import annotations

if False:  # Only for annotations.
    from collections.abc import Callable

_LEAST_BEAT_MS, _MOST_BEAT_MS = 14, 255  # Two idle frames; one byte.
_FINE_BEAT_MS = 36  # Each beat takes a byte, so a finer one is only for notes that need it.
_WHOLE = 128  # Lengths are counted in parts so small that a dotted 64th is three.
_ALLOWED = {"d": (1, 2, 4, 8, 16, 32, 64), "o": range(2, 9), "b": range(5, 901)}


class Ringtone:
    def __init__(self, first_line: str, slip: Callable[[str, str], ValueError]) -> None:
        self._slip = slip
        self.notes: list[tuple[int, int]] = []  # Each one's pitch, and its length in parts.
        self._defaults = {"d": 4, "o": 6, "b": 63}
        parts = first_line.split(":")
        if "".join(parts[1:-2]).strip() or "=" in parts[-1]:
            raise slip("tune_rtttl", parts[0] + ":")
        for typed in "".join(parts[-2].split()).split(","):
            key, _, value = typed.lower().strip("\"'").partition("=")
            if key in ("l", "s"):  # How often a telephone repeats it, and in what style.
                continue
            value = value.replace("bpm", "")
            number = int(value) if 0 < len(value) < 5 and not value.strip("0123456789") else 0
            if typed and number not in _ALLOWED.get(key, ()):
                raise slip("tune_rtttl", typed)
            self._defaults[key] = number
        self._past_defaults = False

    def read(self, line: str, most_notes: int) -> None:
        """Each line in turn, from the first."""
        if not self._past_defaults:
            line, self._past_defaults = line.split(":")[-1], True
        for between_commas in line.split(","):
            words = between_commas.split()
            # Spaces may part the notes, or lie inside one.
            if len([word for word in words if word.strip("0123456789.#")]) == 1:
                words = ["".join(words)]
            for typed in words:
                if len(self.notes) == most_notes:
                    raise self._slip("tune_long", "")
                self.notes.append(self._note(typed))

    def in_beats(self, most_beats: int) -> tuple[int, list[tuple[int, int]]]:
        """The ms of a beat that goes evenly into every note, if any can, and the notes in those."""
        common = 0
        for _, length in self.notes:
            while length:
                common, length = length, common % length
        part_ms = 4 * 60_000 / self._defaults["b"] / _WHOLE
        common = common or 1
        lengths = [length for _, length in self.notes] or [1]
        while common * part_ms < _LEAST_BEAT_MS:
            common *= 2
        while common * part_ms < _FINE_BEAT_MS and (
            2 * common <= min(lengths) or sum(lengths) > common * most_beats
        ):
            common *= 2
        pieces = int(common * part_ms / _MOST_BEAT_MS) + 1
        notes = []
        parts = beats = 0
        for pitch, length in self.notes:
            parts += length
            due = (parts * pieces + common // 2) // common - beats  # 0, if too short to hear.
            notes.append((pitch, due))
            beats += due
        return round(common * part_ms / pieces), notes

    def _note(self, typed: str) -> tuple[int, int]:
        """Ringtones put the dot before or after the octave, and the sharp on either side."""
        word = typed.lower().replace(".", "", 1).replace("h", "b").replace("_", "#")
        sharp = "#" in word
        word = word.replace("#", "", 1)
        name = word.strip("0123456789")
        before, _, after = word.partition(name or "?")
        step = "c d ef g a b".find(name[:1])
        if (name == "p" or name and step >= 0 and name[1:] in "b") and len(word) < 7:
            share = int(before or self._defaults["d"])
            octave = int(after or self._defaults["o"])
            if share in _ALLOWED["d"] and octave in _ALLOWED["o"]:
                pitch = 0 if name == "p" else octave * 12 + step + sharp - len(name[1:])
                return pitch, _WHOLE // share * (3 if "." in typed else 2) // 2
        raise self._slip("tune_rtttl_note", typed)
