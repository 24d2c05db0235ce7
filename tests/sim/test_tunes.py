"""Tunes, from a simulated piezo to a WAV file, whose notes are then held against the written ones.

Nothing here uses the game's reader or its table of pitches. TUNE_RECORDINGS=FOLDER keeps the files.
"""

import cmath
import itertools
import math
import os
import re
import wave
from array import array
from pathlib import Path

import pytest

from sim.drive import Drive
from sim.payload import game_files
from sim.views.speaker import write_wav

BEAT_MS = 60
NAP_MS = 6  # An idle frame.
BREATH_MS = 24  # Before a repeated note.
FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
EVERY_NOTE = [
    f"{name}{sharp}{octave}"
    for octave in range(2, 8)
    for name in "CDEFGAB"
    for sharp in ("", "#")
    if name + sharp not in ("E#", "B#")
]


def tunes_in(text):
    text = re.sub(r"(?m)^\s*;.*", "", text)
    _, *parts = re.split(r"(?m)^(\w+)\s*:", text)
    return dict(zip(parts[::2], parts[1::2], strict=True))


TUNES = tunes_in(game_files()["game/tunes.txt"].read_text(encoding="utf-8"))


def written(tune):
    """Each note's pitch in equal temperament, and its start and end in ms from the first note."""
    words, notes = tune.upper().replace(",", " ").split(), []
    for beat, word in enumerate(words):
        if word not in ("-", "."):
            semitones = FROM_A[word[0]] + ("#" in word) + 12 * (int(word[-1]) - 4)
            beats = 1 + len(list(itertools.takewhile("-".__eq__, words[beat + 1 :])))
            notes.append((440 * 2 ** (semitones / 12), beat * BEAT_MS, (beat + beats) * BEAT_MS))
    return [(hertz, start - notes[0][1], end - notes[0][1]) for hertz, start, end in notes]


def heard(path):
    """The same of a recording: a note ends at a silence, or where the wave's period changes."""
    with wave.open(str(path)) as sound:
        rate, samples = sound.getframerate(), array("h", sound.readframes(sound.getnframes()))
    halves, at = [], 0  # The start and the length of each half of a cycle.
    for level, run in itertools.groupby(samples):
        length = len(list(run))
        halves += [(at, length)] * bool(level)
        at += length
    spans, first = [], 0
    while first < len(halves):
        last = first + 1
        while last < len(halves) and continues(halves, first, last):
            last += 1
        if last - first >= 3:  # Fewer are the torn cycle between two notes.
            spans.append((halves[first][0], sum(halves[last - 1])))
        first = last
    origin, per_ms = spans[0][0], rate / 1000
    return [
        (pitch_of(samples[start:end], rate), (start - origin) / per_ms, (end - origin) / per_ms)
        for start, end in spans
    ]


def continues(halves, first, last):
    """Judged over several halves, since high notes a semitone apart differ by under a sample."""
    start, length = halves[last]
    count = last - first
    mean = (start - halves[first][0]) / count
    if start != sum(halves[last - 1]) or abs(length - mean) > 1.5:
        return False
    return count < 32 or abs(start - halves[last - 16][0] - 16 * mean) < 2.5


def pitch_of(samples, rate):
    """The peak of the spectrum, sought around the number of times that the wave crosses zero."""
    samples = samples[: rate // 8]
    size = len(samples)
    shaped = [level * math.sin(math.pi * at / size) ** 2 for at, level in enumerate(samples)]

    def strength(hertz):
        turn, total = cmath.exp(2j * math.pi * hertz / rate), 0
        for level in shaped:
            total = total * turn + level
        return abs(total)

    hertz = (1 + sum(a != b for a, b in itertools.pairwise(samples))) / 2 * rate / size
    for halvings in range(1, 10):
        step = rate / size / 2**halvings
        hertz = max(hertz - step, hertz, hertz + step, key=strength)
    return hertz


@pytest.fixture
def listen(room, tmp_path):
    def listen(name, tune=None, before_ms=0, frame_ms=0):
        """The game's own loop plays it, under a screen that is busy for so long."""
        screen = f"""
import time
from game.app import App
from hw.handheld import Handheld

class Band(App):
    def _run(self):
        for _ in range(30):
            yield
        time.sleep({before_ms / 1000})
        self.tunes.play("{name}")
        while True:
            yield
            time.sleep({frame_ms / 1000})

app = Band(Handheld())
while True:
    app.step()
"""
        files = {"code.py": screen} | ({"game/tunes.txt": f"{name}: {tune}"} if tune else {})
        handheld = room.add(drive=Drive(extra=files))
        tones = []
        for _ in range(2000 + 2 * BEAT_MS * len((tune or TUNES[name]).split())):
            room.run(1)
            tones += [handheld.tone_hertz] * bool(tones or handheld.tone_hertz)
        assert not handheld.crash and not handheld.tone_hertz, handheld.crash
        folder = Path(not tune and os.environ.get("TUNE_RECORDINGS") or tmp_path)
        folder.mkdir(parents=True, exist_ok=True)
        runs = [(hertz, len(list(run))) for hertz, run in itertools.groupby(tones)]
        write_wav(folder / f"{name}.wav", runs[:-1] + [(0, 200)])
        return heard(folder / f"{name}.wav")

    return listen


def check(notes, tune, frame_ms=NAP_MS):
    """Within 0.2% of the nearest whole hertz, and within a frame of the written time."""
    score = written(tune)
    assert len(notes) == len(score), notes
    for at, ((hertz, start, end), (true_hertz, true_start, true_end)) in enumerate(
        zip(notes, score, strict=True)
    ):
        if score[at + 1 :] and score[at + 1][:2] == (true_hertz, true_end):
            true_end -= BREATH_MS
        slack = frame_ms + 2 + 500 / true_hertz  # The last half cycle may be torn.
        assert hertz == pytest.approx(true_hertz, abs=0.5 + true_hertz / 500), at
        assert (start, end) == pytest.approx((true_start, true_end), abs=slack), at


@pytest.mark.parametrize("name", [name for name, tune in TUNES.items() if re.search(r"\d", tune)])
def test_each_of_the_games_tunes_sounds_as_written(listen, name):
    check(listen(name), TUNES[name])


def test_every_note_of_every_octave_is_in_tune(listen):
    tune = " - ".join(EVERY_NOTE)
    check(listen("scale", tune), tune)


@pytest.mark.parametrize("tune", ["C5 C5 C5 G5", "E4 - E4 - - E4 . E4", "E#4 F4 - B#7 B#7"])
def test_a_repeated_note_is_struck_again_and_a_held_one_is_not(listen, tune):
    check(listen("again", tune), tune)


def test_slow_frames_do_not_run_repeated_notes_together(listen):
    assert len(listen("again", "C5 C5 C5 C5", frame_ms=50)) == 4


@pytest.mark.parametrize("frame_ms", [1, 5, 11, 17, 23])
def test_the_beat_does_not_drift_with_the_time_that_a_frame_takes(listen, frame_ms):
    tune = "C5 E5 G5 - " * 8
    check(listen("march", tune, frame_ms=frame_ms), tune, NAP_MS + frame_ms)


@pytest.mark.parametrize("frame_ms", [29, 39, 49])
def test_frames_of_more_than_half_a_beat_cost_little_of_the_tempo(listen, frame_ms):
    notes = listen("march", "C5 E5 G5 E5 " * 8, frame_ms=frame_ms)
    assert len(notes) == 32 and notes[-1][2] == pytest.approx(32 * BEAT_MS, rel=0.1)


def test_drawing_a_screen_first_does_not_shorten_the_first_note(listen):
    check(listen("late", "C5 E5", before_ms=200), "C5 E5")


def test_after_long_frames_no_note_is_lost(listen):
    pitches = [hertz for hertz, _, _ in listen("slow", "C5 E5 G5 C6", frame_ms=100)]
    assert pitches == pytest.approx([523.3, 659.3, 784.0, 1046.5], rel=0.002)


@pytest.mark.parametrize(
    "wrong", ["C5 F5 - G5", "C5 E6 - G5", "C5 E5 G5 -", "C5 E5 E5 G5", "C5 E5 - G5 -"]
)
def test_a_wrong_note_or_length_would_be_found(listen, wrong):
    notes = listen("wrong", wrong)
    with pytest.raises(AssertionError):
        check(notes, "C5 E5 - G5")
