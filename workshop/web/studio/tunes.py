"""Turns the rows of a tune into notes for a grid, and notes into rows. The game reads and plays.

A note is its first beat, its length in beats, and its pitch in semitones above C0.
"""

from lib.slips import Slip
from lib.tunes import Tunes
from lib.tunes.file import beats_of
from lib.tunes.notation import MOST_BEATS
from workshop.web.studio.outline import described

if False:  # Only for annotations.
    from typing import Any

    Tune = dict[str, Any]  # That of page/tunes/tune.ts.

_PATH = "game/tunes.txt"
_NAMES = {
    "it": "do do# re re# mi fa fa# sol sol# la la# si",
    "en": "C C# D D# E F F# G G# A A# B",
}
_SLOW = {"it": "lento", "en": "slow"}
_QUICK_MS, _SLOW_MS = beats_of(_PATH, 1, [])[0], beats_of(_PATH, 1, ["slow"])[0]
_LOWEST, _HIGHEST = beats_of(_PATH, 1, ["C2 B7"])[2:4]
_WORDS_IN_A_ROW = 24
_STEP_MS = 6  # It goes evenly into both beats, and into the breath between two notes.


def limits() -> dict[str, object]:
    """What the plain form can say."""
    return {
        "quickMs": _QUICK_MS,
        "slowMs": _SLOW_MS,
        "lowest": _LOWEST,
        "highest": _HIGHEST,
        "mostBeats": MOST_BEATS,
        "names": {language: names.split() for language, names in _NAMES.items()},
    }


def read(rows: list[str], line: int = 1) -> "dict[str, Any]":
    """The tune, or the reader's slip. `line` is that of the first row."""
    try:
        score = beats_of(_PATH, line, rows)
    except Slip as slip:
        return {"slip": described(slip)}
    notes: list[dict[str, int]] = []
    for at, beat in enumerate(score[2:-1]):
        if beat and beat == score[at + 1] & 127:
            notes[-1]["length"] += 1
        elif beat:
            notes.append({"at": at, "length": 1, "pitch": beat & 127})
    return {"tune": {"beatMs": score[0], "beats": len(score) - 3, "notes": notes}}


def written(tune: "Tune", language: str) -> list[str]:
    """Rows in the plain form, a word for each beat. The tune must be within limits()."""
    names = _NAMES[language].split()
    words = ["."] * tune["beats"]
    for note in tune["notes"]:
        at, length, (octave, step) = note["at"], note["length"], divmod(note["pitch"], 12)
        words[at : at + length] = [names[step] + str(octave)] + ["-"] * (length - 1)
    starts = range(0, len(words), _WORDS_IN_A_ROW)
    rows = [" ".join(words[at : at + _WORDS_IN_A_ROW]) for at in starts]
    if tune["beatMs"] == _SLOW_MS:
        rows[:1] = [" ".join([_SLOW[language]] + rows[:1])]
    return rows


def plain(tune: "Tune") -> "Tune":
    """The nearest tune to a ringtone that is within limits(). It is the same, if that one was."""
    beat_ms = tune["beatMs"]
    times = max(min(round(beat_ms / _QUICK_MS), MOST_BEATS // max(tune["beats"], 1)), 1)
    slow = abs(beat_ms - _SLOW_MS) <= abs(beat_ms - times * _QUICK_MS)
    times = 1 if slow else times
    notes = []
    for note in tune["notes"]:
        pitch = note["pitch"]
        while not _LOWEST <= pitch <= _HIGHEST:
            pitch += 12 if pitch < _LOWEST else -12
        notes.append({"at": note["at"] * times, "length": note["length"] * times, "pitch": pitch})
    beat_ms = _SLOW_MS if slow else _QUICK_MS
    return {"beatMs": beat_ms, "beats": tune["beats"] * times, "notes": notes}


def tones(rows: list[str]) -> list[tuple[int, int]]:
    """When, in ms, the piezo changes to how many hertz."""
    beats = beats_of(_PATH, 1, rows)
    heard = []
    now_ms = 0
    player = Tunes(lambda hertz: heard.append((now_ms, hertz)), b"\1it\2" + beats + b"\1")
    player.play("it")
    while now_ms <= len(beats) * beats[0]:
        player.advance(_STEP_MS)
        now_ms += _STEP_MS
    return heard
