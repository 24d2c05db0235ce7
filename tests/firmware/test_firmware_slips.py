"""Slips in edited files, on real CircuitPython in an emulated Pico."""

import pytest

from error_screen import sign
from extra_files import edited
from sim.autoplay.glance import Glance
from sim.pico.emulator import Emulator, missing
from sim.pico.session import add_probe
from workshop.bench.drives import PICO_HEAP_KB, make_drive
from workshop.checker import slips_in
from workshop.installer.compiler import own_compiler
from workshop.installer.options import Options

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())

EDITS = (
    edited("game/naval/fleets.py", "(3, 2, 2, 1)", "(3, 2.2, 1)")
    | edited("game/naval/help_pictures.txt", "scene_goal:\n", "scene_goal:\n  fish 1 1\n")
    | edited("game/naval/sprites.txt", "cell_water_5x5", "cell_onda_5x5")
    | edited("game/naval/texts_it.txt", "big_miss: ACQUA", " big_miss: Un buco nell'acqua")
    | edited("game/naval/voyage/missions.txt", "\n12: sea 8", "\n12: sea 11")
    | edited("game/tunes.txt", "\nmiss:", "\nmis: do re mi\nmiss:")
)


def with_edits(folder, files, **options):
    drive = make_drive(folder, Options(language="it", **options))
    for path, text in files.items():
        (drive / path).write_text(text, "utf-8")
    return drive


def until(emulator, done):
    end_ms = emulator.now_ms + 20_000
    while not done(Glance(emulator.picos[0].pages())):
        assert emulator.now_ms < end_ms, emulator.picos[0].console()
        emulator.run(50)


def press_a(emulator):
    for pressed, duration_ms in ((False, 1000), (True, 60), (False, 20)):
        emulator.picos[0].button("a", pressed)
        emulator.run(duration_ms)


@pytest.mark.parametrize("precompiled", [False, True])
def test_the_board_names_what_the_computer_names(tmp_path, precompiled):
    slips = slips_in({path: text.encode() for path, text in EDITS.items()}, "it")
    assert [slip.path for slip in slips] == list(EDITS)
    drive = with_edits(tmp_path / "d", EDITS, compiler=own_compiler() if precompiled else None)
    with Emulator(add_probe(drive, PICO_HEAP_KB * 1024)) as emulator:
        until(emulator, lambda glance: glance.shows("hint_start"))
        for slip in slips:
            press_a(emulator)
            told = f"Riga {slip.line}", slip.path.rpartition("/")[2], slip.words.split()[-1]
            until(emulator, lambda glance, told=told: all(map(glance.reads, told)))
        press_a(emulator)
        until(emulator, lambda glance: glance.shows("title_home"))


@pytest.mark.parametrize(
    ("files", "line", "words"),
    [
        (edited("game/sprites.txt", "title_ship_", "title_boat_"), 4, "Rimetti il nome"),
        ({"game/home/title.py": "\ufeff# Mine\nx = ()"}, 1, "Salva di nuovo"),
        ({"game/home/title.py": "\nx = due"}, 2, "Un nome e' scritto"),
        ({"game/home/title.py": "x = (\n\xa0\xa0(1, 2),\n)"}, 2, "Qui ci sono spazi"),
        (
            {"game/home/title.py": "class S:\n  def paly(s): 0\nS().play()"},
            2,
            "Qui scrivi play, non",
        ),
        ({"game/home/title.py": "# Mine\n"}, 1, "Questo file e' vuoto."),
    ],
)
def test_the_error_screen_gives_the_cure_in_italian(tmp_path, files, line, words):
    with Emulator(with_edits(tmp_path / "d", files)) as emulator:
        (pico,) = emulator.picos
        until(emulator, lambda _: sign(pico.pages())[0] == f"Ops! riga/line {line}")
        emulator.run(300)
        assert " ".join(sign(pico.pages())[2:]).startswith(words)
