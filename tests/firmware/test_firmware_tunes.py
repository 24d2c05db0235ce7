"""Tunes and large text on real CircuitPython, in an emulated Pico: see docs/emulators.md."""

import pytest

from lib.tunes.file import beats_of
from sim.autoplay.glance import Glance
from sim.pico.emulator import Emulator, missing
from workshop.bench.drives import make_drive

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())

TUNES = [
    "Do-re-mì fa diesis sol# LA BEMOLLE sib | do:4 pausa…",
    "G A B C5 - A F D",
    '["G4:2", “R:2”, "C5:4"]',
    "Onda: d=8, o=5, b=150: c,e.,4G#,p,32e,2c6",
]
WORDS = ["Pluff! OLÈ!", "Città, (ñ) l’Ⓐ"]
PROGRAM = f"""
import gc
from lib.tunes.file import beats_of
from hw.handheld import Handheld

screen = Handheld().screen
for tune in {TUNES}:
    print(list(beats_of("", 1, [tune])))
try:
    beats_of("slip.txt", 1, ["do", "miss: mi"])
except ValueError as slip:
    print(slip)
for _ in range(2):
    for row, words in enumerate({WORDS}):
        gc.collect()
        before = gc.mem_alloc()
        screen.text(words, 0, 16 * row, 128, large=True, centred=True)
        print("allocated", gc.mem_alloc() - before)
screen.show()
print("lacks", screen.lacks("è’ß", large=True))
while True:
    pass
"""


def test_a_board_reads_tunes_and_draws_large_text_as_a_pc_does(tmp_path):
    drive = make_drive(tmp_path / "CIRCUITPY")
    (drive / "code.py").write_text(PROGRAM, "utf-8")
    (drive / "slip.txt").write_text("win: do\n; water\n miss: mi\n")
    with Emulator(drive) as emulator:
        emulator.run(5000)
        console, glance = emulator.picos[0].console(), Glance(emulator.picos[0].pages())
    for tune in TUNES:
        assert str(list(beats_of("", 1, [tune]))) in console
    assert "line 3: Take away the space before miss." in console
    assert console.splitlines()[-3:] == ["allocated 0", "allocated 0", "lacks ß"]
    assert all(glance.reads(words, large=True) for words in WORDS)
