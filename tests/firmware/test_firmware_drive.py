"""An emulated Pico's drive and flash, as a PC and a power cut leave them."""

import pytest

from sim.pico.emulator import Emulator, missing

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())


def drive_with(tmp_path, program):
    drive = tmp_path / "CIRCUITPY"
    (drive / "words").mkdir(parents=True)
    (drive / "words" / "first.txt").write_text("before")
    (drive / "code.py").write_text(program)
    return drive


def test_a_saved_file_restarts_the_program_and_can_be_copied_back(tmp_path):
    program = """
import time
word = open("words/first.txt").read(5)
while True:
    print(word)
    time.sleep(0.2)
"""
    with Emulator(drive_with(tmp_path, program)) as emulator:
        (pico,) = emulator.picos
        emulator.run(3000)
        assert "befor" in pico.console()
        pico.save_file("words/first.txt", b"after" * 1000)
        emulator.run(1500)
        assert "after" in pico.console()
        copy = pico.copy_drive(tmp_path / "copy")
    assert (copy / "words" / "first.txt").read_bytes() == b"after" * 1000
    assert (copy / "code.py").read_text() == program


def test_a_cut_inside_an_erase_spoils_the_whole_sector(tmp_path):
    program = """
from microcontroller import nvm
if nvm[0] == 255:
    nvm[:5] = b"kept1"
while True:
    input()
    print("found", bytes(nvm[:4]))
    nvm[4:5] = b"2"
"""
    with Emulator(drive_with(tmp_path, program)) as emulator:
        (pico,) = emulator.picos
        emulator.run(3000)  # By now, firmware has written its own files.
        pico.cut_in_erase(2)
        printed = []
        for wait_ms in (200, 3000, 200):
            pico.type("\r")
            emulator.run(wait_ms)
            printed.append(pico.console())
    assert "found b'kept'" in printed[0]
    assert "found b'k" in printed[2] and "kept" not in printed[2]
