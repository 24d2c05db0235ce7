"""A child's loop on real CircuitPython, in emulated Picos: install, edit, play, collect, share."""

import shutil
import subprocess

import pytest

from emulated_child import EmulatedChild
from extra_files import edited, tris
from own_games import into, win_through_a_power_cut
from pretend_boards import install_wheel, put
from sim.pico.emulator import Emulator, missing
from sim.pico.session import Session
from workshop.bench.drives import make_drive
from workshop.installer.options import Options

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())

COUNTER = """from game import ui
def run(app, saved):
    app.remember(64, app.recall(64) + 1)
    app.store.checkpoint()
    yield from ui.notice(app, "Visit " + str(app.recall(64)))
"""


@pytest.fixture
def battaglia(tmp_path, monkeypatch):
    """As pip installs it."""
    site = install_wheel(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(site))
    script = shutil.which("battaglia", path=site / "bin")
    return lambda *words: subprocess.run([script, *words], cwd=tmp_path, check=True)


def new_board(folder):
    """With the boot_out.txt that its firmware writes."""
    (folder / "blank").mkdir(parents=True)
    with Session(folder / "blank") as session:
        session.run(3000)
        return session.picos[0].copy_drive(folder / "CIRCUITPY")


def save(child, files):
    for path, text in files.items():
        child.handheld.save_file(path, text.encode())
    child.until(lambda: not child.shows("hint_start")).until("hint_start")


def test_install_edit_play_collect_and_pass_on(tmp_path, battaglia):
    first, second = new_board(tmp_path / "first"), new_board(tmp_path / "second")
    battaglia("install", first, "--language", "en")
    with Session(first) as session:
        child = EmulatedChild(session, session.picos[0]).until("hint_start")
        save(child, edited("game/texts_en.txt", "title_home: Games", "title_home: Ciao"))
        child.tap("a").until(lambda: child.glance.reads("Ciao"))
        save(child, tris() | {"game/visits/main.py": COUNTER})
        child.tap("a").until(lambda: child.glance.reads("Ciao")).tap("down down down a")
        child.until(lambda: child.glance.reads("Visit 1"))
        worked_on = child.handheld.copy_drive(tmp_path / "worked on")
    battaglia("check", worked_on)
    battaglia("collect", tmp_path / "work", worked_on)
    (work,) = (tmp_path / "work").iterdir()
    battaglia("install", second, "--language", "en", "--from", work)
    with Session(worked_on, second) as session:
        children = [EmulatedChild(session, board) for board in session.boards]
        for child in children:
            into(child).until("item_cable").pick("cable")
        win_through_a_power_cut(children)
        child = children[1].tap("b", then_ms=1500).until("item_cable").tap("b")
        child.until(lambda: child.glance.reads("Ciao"))


def test_a_refused_note_is_shown_at_its_line_and_saving_the_mended_file_starts_again(tmp_path):
    drive = make_drive(tmp_path / "CIRCUITPY", Options(language="en"))
    put(drive, {"game/visits/main.py": COUNTER + "    app.remember(9, 5)\n"})
    with Emulator(drive) as emulator:
        child = into(EmulatedChild(emulator, emulator.picos[0]))
        child.until(lambda: child.glance.reads("Visit 1")).tap("a", then_ms=6000)
        assert 'main.py", line 6' in child.handheld.console()
        save(child, {"game/visits/main.py": COUNTER})
        into(child).until(lambda: child.glance.reads("Visit 2"))
