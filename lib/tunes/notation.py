"""Reads a tune written as do re mi, with lengths or as RTTTL, and names the slips in any tune.

Loaded only for a tune with a word that is not a plain note like C5.
"""

from __future__ import annotations

from lib.entries import mistake
from lib.lines import entries_in, lines_of

if False:  # Only for annotations.
    from collections.abc import Iterator

MOST_BEATS = 2000  # Each is a byte that stays in RAM.
_BEAT_MS, _SLOW_BEAT_MS = 60, 240
_DIGITS = "0123456789"
_SEMITONES = (0, 2, 4, 5, 7, 9, 11)
_NAMES = ("do", "re", "mi", "fa", "sol", "la", "si", "c", "d", "e", "f", "g", "a", "b")
_RESTS = (".", "r", "p", "pausa", "rest")
_SIGNS = ("♯#", "♭b", "–-", "—-", "àa", "èe", "ée", "ìi", "òo", "Àa", "Èe", "Ìi", "Òo")
_ACCIDENTALS = (("diesis", "#"), ("sharp", "#"), ("#", "#"), ("bemolle", "b"), ("flat", "b"))
_QUOTES = "\"'“”‘’«»"
_OURS, _MICROBIT, _MAKECODE = range(3)  # Bare words, a list of quoted notes, or one quoted string.


class Notation:
    def __init__(self, path: str, line: int, lines: list[str]) -> None:
        self._path, self._line, self._lines = path, line, lines
        self._row = 0  # The one of `lines` that is being read.
        self._beats = bytearray((_BEAT_MS, 0))
        self._step, self._octave = -1, 4  # Of the last note. Step 0 is do, and 6 is si.
        self._length = 0  # The last that was written out.
        self._sung = False  # Whether a note has been called do, re, mi...

    def beats(self) -> bytes:
        """As tunes_file.beats_of() describes them."""
        if self._lines and _is_rtttl(self._lines[0]):
            self._read_rtttl()
        else:
            for text in self._rows():
                text = _without_variable(text)
                style = _style_of(text)
                for word in _words(text):
                    self._read_word(word, style)
        return bytes(self._beats) + b"\0"

    def _rows(self) -> Iterator[str]:
        for row, text in enumerate(self._lines):
            self._row = row
            name, colon, after = text.partition(":")
            name = name.strip()
            named = row and colon and " " not in name and not _note(name.lower())
            if named and (_is_rtttl(text) or not _number(after.strip()[:1])):
                raise self._slip("tune_indented", name)
            yield text

    def _read_word(self, typed: str, style: int) -> None:
        word, colon, after = typed.lower().partition(":")
        if word in ("lento", "slow") and len(self._beats) == 2:
            self._beats[0] = _SLOW_BEAT_MS
            return
        length = 1
        if colon:
            length = self._length = _number(after)
        elif style != _OURS:
            length = self._length or (4 if style == _MICROBIT else 1)
        held = word == "-" and (style != _MAKECODE or self._sung)
        if held:
            pitch = self._beats[-1] & 127
        elif word in _RESTS or word == "-":
            pitch = 0
        elif word[:1] == "r" and _number(word[1:]):  # A micro:bit's rest may set the octave.
            pitch, self._octave = 0, _number(word[1:])
        else:
            pitch = self._pitch(word, typed, style)
        if not length:
            raise self._slip("tune_length", typed)
        self._add(pitch, length, struck=not held)

    def _pitch(self, word: str, typed: str, style: int) -> int:
        note = _note(word)
        if not note:
            if ";" in self._lines[self._row].partition(typed)[0]:
                raise self._slip("tune_comment")
            if self._row and len(word) > 2 and self._lines[self._row].startswith(typed + " "):
                raise self._slip("tune_colon", typed)
            raise self._slip("tune_number" if _number(word) else "tune_note", typed)
        if self._sung and word in ("e", "b"):  # "do e re", "si b"
            raise self._slip("tune_mixed", typed)
        name, shift, octave = note
        step = name % 7
        self._sung = self._sung or name < 7
        if octave < 0 and (style == _OURS or self._sung):
            # Tunes leap from do up to sol and back, but go from si to the do just above.
            leap = step - self._step if self._step >= 0 else 0
            octave = self._octave + (leap < -4) - (leap > 4)
        elif octave < 0:
            octave = self._octave if style == _MICROBIT else 4
        if not 2 <= octave <= 7:
            raise self._slip("tune_octave", typed)
        self._step, self._octave = step, octave
        return octave * 12 + _SEMITONES[step] + shift

    def _read_rtttl(self) -> None:
        from lib.tunes.rtttl import Ringtone

        ringtone = Ringtone(self._lines[0], self._slip)
        rows: list[int] = []  # The one that each note is in.
        for text in self._rows():
            ringtone.read(_blanked(text, _QUOTES + "[]();\t"), MOST_BEATS)
            rows += [self._row] * (len(ringtone.notes) - len(rows))
        self._beats[0], notes = ringtone.in_beats(MOST_BEATS)
        for at, (pitch, length) in enumerate(notes):
            self._row = rows[at]
            if length:
                self._add(pitch, length, struck=True)

    def _add(self, pitch: int, length: int, struck: bool) -> None:
        beats = self._beats
        if len(beats) - 2 + length > MOST_BEATS:
            raise self._slip("tune_long")
        beats.append(pitch + 128 if struck and pitch and pitch == beats[-1] & 127 else pitch)
        beats.extend(bytes((pitch,)) * (length - 1))

    def _slip(self, why: str, word: str = "") -> ValueError:
        """At the true line: the entry's lines come without the comments and gaps among them."""
        line = self._line
        for _, numbers, rows in entries_in(self._path, lines_of(self._path)) if self._row else ():
            if self._row < len(rows) and numbers[1] == self._line:
                line = numbers[self._row + 1]
        return mistake(self._path, line, why, word[:16])


def _blanked(text: str, marks: str) -> str:
    for mark in marks:
        text = text.replace(mark, " ")
    return text


def _without_variable(text: str) -> str:
    """A list may be pasted with its name, as in song = ["G4:2", "E"]."""
    name, equals, value = text.partition("=")
    is_variable = equals and ":" not in name and value.lstrip()[:1] in "[(" + _QUOTES
    return value if is_variable else text


def _style_of(text: str) -> int:
    text = text.strip(" \t[](),")
    if not text or text[0] not in _QUOTES:
        return _OURS
    inside = text[1:-1].strip()
    return _MAKECODE if " " in inside and _blanked(inside, _QUOTES) == inside else _MICROBIT


def _words(text: str) -> Iterator[str]:
    text = " ".join(_blanked(text, _QUOTES + "[](){},;|").split()).replace("…", "...")
    for sign in _SIGNS:
        text = text.replace(sign[0], sign[1])
    for name, sign in _ACCIDENTALS:
        for spelling in (name, name.upper(), name[0].upper() + name[1:]):
            for gap in " -":
                text = text.replace(gap + spelling, sign)
            text = text.replace(spelling, sign)
    for word in text.replace(" :", ":").replace(": ", ":").split():
        start = 0
        for at, mark in enumerate(word):
            following = word[at + 1 : at + 2]
            if mark in "-." and following != ":" and not (mark == "." and _number(following)):
                if start < at:
                    yield word[start:at]
                if not (start < at and following.isalpha()):  # As in do-re-mi.
                    yield mark
                start = at + 1
        if word[start:]:
            yield word[start:]


def _number(text: str) -> int:
    """Or 0, if it is none."""
    return int(text) if 0 < len(text) < 7 and not text.strip(_DIGITS) else 0


def _note(word: str) -> tuple[int, int, int] | None:
    """The place of its name in _NAMES, its sharp or flat, and its octave or -1."""
    word = word.replace("sol", "so").replace("so", "sol").replace("ti", "si")  # As sung in English.
    for place, name in enumerate(_NAMES):
        if word.startswith(name):
            after = word[len(name) :]
            octave = after.strip("#b")
            sign = after.replace(octave, "")
            if (sign == "b" or not sign.strip("#")) and not octave.strip(_DIGITS):
                return place, ("#" in sign) - (sign == "b"), _number(octave) if octave else -1
    return None


def _is_rtttl(text: str) -> bool:
    """Its name may have become the entry's, and its defaults may be left out."""
    text = _without_variable(text).replace(" ", "")
    return ":" in text and ("=" in text or "::" in text or text[0] == ":")
