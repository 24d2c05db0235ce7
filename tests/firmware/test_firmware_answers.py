"""Slips in settings and in a computer player, on real CircuitPython in an emulated Pico."""

import pytest

from error_screen import sign
from extra_files import edited
from sim.autoplay.glance import Glance
from sim.autoplay.modes import seat_players
from sim.autoplay.player import play_until
from sim.pico.emulator import Emulator, missing
from workshop.bench.drives import make_drive

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())


def press(emulator, button, then_ms):
    for pressed, duration_ms in ((True, 60), (False, then_ms)):
        emulator.picos[0].button(button, pressed)
        emulator.run(duration_ms)


def test_wrong_settings_are_told_with_their_lines(tmp_path):
    drive = make_drive(tmp_path / "CIRCUITPY")
    lines = ["LANGUAGE = en", 'TABLE = "²"', 'PIN_A = "19"', "PIN_UP = " + "é" * 300]
    (drive / "settings.toml").write_text("\nBATTAGLIA_".join(["# Mine", *lines]), "utf-8")
    with Emulator(drive) as emulator:
        (pico,) = emulator.picos
        emulator.run(8000)
        for number, cure in ((3, '"99"'), (4, '"GP14"'), (5, '"D5"')):
            glance = Glance(pico.pages())
            assert glance.reads(f"Line {number}:") and glance.reads(cure)
            press(emulator, "b", 1500)
        assert Glance(pico.pages()).shows("hint_start")


def test_a_computer_that_thinks_for_ever_is_reported(tmp_path):
    path, last = "game/naval/computer.py", "return unknown[dice.below(ties)] - _BORDER"
    drive = make_drive(tmp_path / "CIRCUITPY")
    source = edited(path, last, "while True: yield")[path]
    (drive / path).write_text(source, "utf-8")
    line = source.partition("while True")[0].count("\n") + 1
    with Emulator(drive) as emulator:
        (pico,) = emulator.picos
        players = seat_players("naval-computer", [pico])
        play_until(lambda: pico.console().count("never ends"), players, emulator.run, 90)
        emulator.run(1500)
        assert sign(pico.pages())[:2] == [f"Ops! riga/line {line}", "naval/computer.py 1/2"]
