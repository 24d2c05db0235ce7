"""The ways to write a tune, held against the pitches and lengths that the piezo is given."""

import itertools
import random

import pytest

from extra_files import edited
from lib.entries import entries
from lib.slips import Slip
from lib.tunes import Tunes
from lib.tunes.file import beats_of
from lib.tunes.notation import Notation
from playing import Child
from sim.payload import game_files

FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
BREATH_MS = 24
ONDA = "C5:200 E5:200 G5:400 R:200 E5:200 C6:800"


@pytest.fixture
def read(tmp_path):
    def read(text):
        """The beats of the file's last tune."""
        path = tmp_path / "tunes.txt"
        path.write_text(text, encoding="utf-8")
        return [beats_of(str(path), line, lines) for _, line, lines in entries(str(path))][-1]

    return read


def played(beats):
    """Each tone's hertz and ms, with a frame every millisecond."""
    tones, sounding = [], [0]
    tunes = Tunes(sounding.append, b"\1tune\2" + beats + b"\1")
    tunes.play("tune")
    for _ in range(beats[0] * len(beats)):
        tunes.advance(1)
        tones.append(sounding[-1])
    return [(hertz, len(list(run))) for hertz, run in itertools.groupby(tones)][:-1]


def meant(notes):
    """The same of "C5:200 R E5", where a note lasts 60 ms unless it says otherwise."""
    tones = []
    for word in notes.split():
        note, _, ms = word.partition(":")
        semitones = FROM_A.get(note[0], 0) + ("#" in note)
        hertz = 0 if note == "R" else 440 * 2 ** (semitones / 12 + int(note[-1]) - 4)
        if hertz and tones and tones[-1][0] == hertz:
            tones[-1:] = [(hertz, tones[-1][1] - BREATH_MS), (0, BREATH_MS)]
        tones.append((hertz, int(ms or 60)))
    return [(pytest.approx(hertz, abs=0.5 + hertz / 5000), ms) for hertz, ms in tones]


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        ("do re mi", "C4 D4 E4"),
        ("G A B C5 - A F D", "G4 A4 B4 C5:120 A4 F4 D4"),
        ('"G4:2", "R:2", "C5:4"', "G4:120 R:120 C5:240"),
        ("Onda:d=8,o=5,b=150:c,e,4g,p,e,2c6", ONDA),
        ("do re mi fa sol la si do", "C4 D4 E4 F4 G4 A4 B4 C5"),
        ("do5 si la sol fa mi re do", "C5 B4 A4 G4 F4 E4 D4 C4"),
        ("do do sol sol la la sol do", "C4 C4 G4 G4 A4 A4 G4 C4"),
        ("la si do", "A4 B4 C5"),
        ("C6 E G", "C6 E6 G6"),
        ("Do, RE, Mì, so, ti, Sì.", "C4 D4 E4 G4 B4 B4"),
        ("do-re-mi | fa-- sol; la – si", "C4 D4 E4 F4:180 G4 A4:120 B4"),
        ("fa diesis sol# LA BEMOLLE sib", "F#4 G#4 G#4 A#4"),
        ("fa diesis5 re5 diesis do # mi♭ fa♯ sol-diesis", "F#5 D#5 C#5 D#5 F#5 G#5"),
        ("Bb Ab4 F sharp E-flat bb5 C5#", "A#4 G#4 F#4 D#4 A#5 C#5"),
        ("do:4 re mi : 2 pausa fa -:2", "C4:240 D4 E4:120 R F4:180"),
        ("[“C5:2”, ‘e’, “g:1”]", "C5:120 E5:120 G5"),
        ("(do re)… mi", "C4 D4 R:180 E4"),
        ("lento do re - mi", "C4:240 D4:480 E4:240"),
        ("C5 E5\n; a comment\n\n  sol -\n  - do6", "C5 E5 G5:180 C6"),
        ("c5, e5,g5 C##5", "C5 E5 G5 C#5"),
        ("La mia ONDA : D = 8, O=5, B=150 : C, E, 4 G, P, E, 2 C 6,", ONDA),
        ('"Onda:b=150,o=5,d=8:c e 4g p e 2c6"', ONDA),
        ("d=8,o=5,b=150:c,e,4g,p,e,2c6", ONDA),
        ("\n  Onda:d=8,o=5,b=150:\n  c,e,4g,\n  p,e,2c6", ONDA),
        (
            "x:d=4,o=5,b=150:c.6,d6.,8.e,8f#,8#g,8h,8eb",
            "C6:600 D6:600 E5:300 F#5:200 G#5:200 B5:200 D#5:200",
        ),
        ("x:d=32,o=7,b=150:c,c,d,c8", "C7:50 C7:50 D7:50 C8:50"),
        ("x::c,8d", "C6:952 D6:476"),
        (":c,8d", "C6:952 D6:476"),
        ('["c5:2", "a", "g", "e:4"]', "C5:120 A5:120 G5:120 E5:240"),
        ('["g4", "f", "e", "d:2", "c:8"]', "G4:240 F4:240 E4:240 D4:120 C4:480"),
        ('["r4:2", "e", "e", "g", "c:8"]', "R:120 E4:120 E4:120 G4:120 C4:480"),
        ("['r5', 'c']", "R:240 C5:240"),
        ('song = ["G4:2", "E", "C:4"]', "G4:120 E4:120 C4:240"),
        ('song = [\n  "G4:2", "E",\n  "b:1",\n]', "G4:120 E4:120 B4"),
        ('"C5 G C5 F - D C - "', "C5 G4 C5 F4 R D4 C4"),
        ('tune = "- B C5 B "', "R B4 C5 B4"),
        ('"la si do -"', "A4 B4 C5:120"),
        ("Il faro::d=4,o=5,b=120:c,e,2g", "C5:500 E5:500 G5:1000"),
        ("Remi:d=8,o=5,b=120,l=2,s=N:d,f,4a", "D5:250 F5:250 A5:500"),
        ("Remi:d=8,o=5,b=120bpm:d,f,4a", "D5:250 F5:250 A5:500"),
    ],
)
def test_a_tune_plays_as_it_was_meant(read, typed, notes):
    assert played(read("win: " + typed)) == meant(notes)


def test_a_pasted_ringtone_is_a_tune_of_that_name(read):
    assert played(read("win: C5\nOnda:d=8,o=5,b=150:c,e,4g,p,e,2c6")) == meant(ONDA)


@pytest.mark.parametrize("tempo", [25, 63, 100, 125, 160, 200])
def test_any_ringtone_keeps_its_tempo(read, tempo):
    dice = random.Random(tempo)
    lengths = [(dice.choice((1, 2, 4, 8, 16, 32)), dice.choice(("", "."))) for _ in range(30)]
    notes = [f"{share}{'ce'[at % 2]}{dot}" for at, (share, dot) in enumerate(lengths)]
    tones = played(read(f"win: x:b={tempo}:" + ",".join(notes)))
    due = [240_000 / tempo / share * (1.5 if dot else 1) for share, dot in lengths]
    assert [ms for _, ms in tones] == pytest.approx(due, abs=40, rel=0.015)
    assert sum(ms for _, ms in tones) == pytest.approx(sum(due), rel=0.015)


@pytest.mark.parametrize(
    ("defaults", "total_ms", "notes"),
    [("d=32,b=225", 267, 8), ("d=64,b=225", 133, 8), ("d=64,b=500", 60, 4)],
)
def test_very_short_notes_keep_the_ringtones_length(read, defaults, total_ms, notes):
    tones = played(read(f"win: Gabbiano:{defaults},o=5:c,e,g,e,c,d,g,c6"))
    assert sum(ms for _, ms in tones) == pytest.approx(total_ms, abs=4) and len(tones) == notes


def test_one_very_short_note_does_not_make_a_ringtone_too_long(read):
    assert len(read("win: x:b=225:64c," + "1e," * 60)) < 2000


def test_both_readers_agree_on_plain_notes():
    path = str(game_files()["game/tunes.txt"])
    for name, line, lines in entries(path):
        assert Notation(path, line, lines).beats() == beats_of(path, line, lines), name


@pytest.mark.parametrize(
    ("text", "line", "why", "word"),
    [
        ("win: do ra mi", 1, "tune_note", "ra"),
        ("win: C5 H5", 1, "tune_note", "H5"),
        ("win: doremi", 1, "tune_note", "doremi"),
        ("win: do²", 1, "tune_note", "do²"),
        ("; tunes\nwin: C5\n; higher\n\n  E5\n  ; and\n  Z5", 7, "tune_note", "Z5"),
        ("win:\n\n  ; first\n  C5\n\n  E9", 6, "tune_octave", "E9"),
        ("win: si7 do", 1, "tune_octave", "do"),
        ("win: do0", 1, "tune_octave", "do0"),
        ("win: do:0", 1, "tune_length", "do:0"),
        ("win: do:1.5", 1, "tune_length", "do:1.5"),
        ("win: do:", 1, "tune_length", "do:"),
        ("win: do 5", 1, "tune_number", "5"),
        ("win: do re e mi", 1, "tune_mixed", "e"),
        ("win: la si b", 1, "tune_mixed", "b"),
        ("win: do re ; la mia", 1, "tune_comment", ""),
        ("win: C5\n\n; water\n miss: E5", 4, "tune_indented", "miss"),
        ("win: C5\n miss:\n  E5", 2, "tune_indented", "miss"),
        ("win: C5\n miss: x:d=4:c", 2, "tune_indented", "miss"),
        ("win: x:d=4:c\n miss: E5", 2, "tune_indented", "miss"),
        ("win: x:d=3,o=5:c", 1, "tune_rtttl", "d=3"),
        ("win: x:b=0:c", 1, "tune_rtttl", "b=0"),
        ("win: x:d=4,o=5,b=100,c,d", 1, "tune_rtttl", "x:"),
        ("win: x:d=4:c,\n\n  d,3e", 3, "tune_rtttl_note", "3e"),
        ("win: x:d=4:c,8", 1, "tune_rtttl_note", "8"),
        ("win: do:2000\n  re", 2, "tune_long", ""),
        ("win: " + "C5 " * 2001, 1, "tune_long", ""),
        ("win: x:b=5:1c,\n  " + "1d," * 20 + "\n  e", 2, "tune_long", ""),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_slip_is_named_at_its_own_line(read, text, line, why, word):
    with pytest.raises(Slip) as caught:
        read(text)
    slip = caught.value
    assert (slip.line, slip.why, slip.values) == (line, why, (word,))
    assert len({why, slip.words("it"), slip.words("en")}) == 3


@pytest.mark.parametrize("typed", ["C5 " * 2000, "do:2000"], ids=["plain", "held"])
def test_two_minutes_are_allowed(read, typed):
    assert len(read("win: " + typed)[2:-1]) == 2000


def test_whatever_is_typed_plays_or_is_a_slip(read):
    dice = random.Random(1)
    pieces = [*'abcpr#.-:,= "0458²è;', "do", "sol", "x:d=4:", "::", " diesis", "\n ", "lento"]
    good = 0
    for _ in range(2000):
        try:
            beats = read("win: " + "".join(dice.choices(pieces, k=dice.randrange(7))))
        except Slip:
            continue
        good += 1
        assert beats[0] >= 14 and beats[1] == beats[-1] == 0 and not {1, 2} & set(beats)
    assert good > 200


def test_the_handheld_plays_a_ringtone_at_power_on(room):
    old = "title: G4 - C5 - E5 - G5 - - . E5 - G5 - - -"
    files = edited("game/tunes.txt", old, "title: Onda:d=8,o=5,b=150:c,e,4g,p,e,2c6")
    handheld = Child(room, files=files).handheld
    tones = []
    for _ in range(400):
        room.run(10)
        tones.append(handheld.tone_hertz)
    assert [hertz for hertz, _ in itertools.groupby(tones) if hertz] == [523, 659, 784, 659, 1046]
