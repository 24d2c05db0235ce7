"""A restart that the player cannot see, and the faults that would give it away."""

import pytest

from extra_files import edited
from hw.settings import MACROPAD
from playing import Child
from restart_program import PROGRAM
from sim.boards import FEATHER_ESP32, FEATHER_NRF, PICO
from sim.parts.oled import Oled


def start(room, screen="SSD1306", board=PICO, files=None, unwired=None):
    settings = f'BATTAGLIA_SCREEN = "{screen}"\n'
    settings += f'BATTAGLIA_PIN_{unwired} = "none"' if unwired else ""
    chip, _, spi = screen.partition("-")
    files = {"code.py": PROGRAM} | (files or {})
    child = Child(room, settings=settings, files=files, board=board, oled=Oled(chip, spi=bool(spi)))
    child.handheld.wiring.pop(unwired, None)
    return child.until(lambda: "ready\n" in child.handheld.console)


def strange_pictures(child, monkeypatch):
    """Presses A. Returns all that the panel shows but the last picture, until the next is drawn."""
    handheld, oled = child.handheld, child.handheld.oled
    last, seen = oled.pages(), set()

    def watched(method):
        def call(*values, **options):
            method(*values, **options)
            if "drawing\n" not in handheld.console:
                seen.add(oled.pages())

        return call

    handheld.console.clear()
    with monkeypatch.context() as patch:
        for name in ("reset", "shift", "receive"):
            patch.setattr(oled, name, watched(getattr(oled, name)))
        child.tap("a").until(lambda: "ready\n" in handheld.console)
    assert seen
    return seen - {last}


@pytest.mark.parametrize(
    ("board", "screen", "unwired"),
    [
        (PICO, "SSD1306", None),
        (PICO, "SH1106", None),
        (PICO, "SSD1306-SPI", None),
        (PICO, "SH1106-SPI", None),
        (PICO, "SSD1306-SPI", "RESET"),
        (FEATHER_NRF, "SSD1306", None),
        (FEATHER_ESP32, "SH1106-SPI", None),
        (MACROPAD, "SH1106-SPI", None),
    ],
)
def test_the_last_picture_stays_until_the_next(room, monkeypatch, board, screen, unwired):
    child = start(room, screen, board, unwired=unwired)
    usual = start(room)
    for run in (2, 3):
        assert not strange_pictures(child, monkeypatch)
        usual.tap("a").wait(500)
        assert child.handheld.globals["runs"] == run
        assert child.handheld.pages() == usual.handheld.pages()


@pytest.mark.parametrize(
    ("screen", "path", "old", "new"),
    [
        ("SSD1306", "code.py", "handheld.restart()", "import supervisor; supervisor.reload()"),
        ("SH1106", "code.py", "handheld.restart()", "import supervisor; supervisor.reload()"),
        ("SSD1306", "hw/display/panel_search.py", "if panel.restarted:", "if False:"),
        ("SH1106-SPI", "hw/display/restart.py", "    if panel.spi:", "    if False:"),
        ("SH1106-SPI", "hw/wires/pins.py", "reset if pulse else None", "reset"),
    ],
    ids=["console", "console on SH1106", "switched off", "RESET floats", "RESET pulsed"],
)
def test_a_restart_that_shows_would_be_found(room, monkeypatch, screen, path, old, new):
    files = {path: PROGRAM.replace(old, new)} if path == "code.py" else edited(path, old, new)
    assert strange_pictures(start(room, screen, files=files), monkeypatch)


def test_an_spi_screen_without_cs_is_not_restarted(room):
    child = start(room, "SSD1306-SPI", unwired="CS")
    child.tap("a").wait(500)
    assert "returned\n" in child.handheld.console and child.handheld.globals["runs"] == 1


def test_a_screen_that_is_off_its_wires_during_a_restart_comes_back(room):
    child, usual = start(room), start(room).tap("a")
    child.handheld.oled.attach(False)
    child.wait(600)
    child.tap("a").wait(600)
    child.handheld.oled.attach(True)
    child.wait(600)
    assert child.handheld.pages() == usual.handheld.pages()


@pytest.mark.parametrize("how", ["reset", "reload", "file_saved"])
def test_no_other_start_counts_as_a_restart(room, how):
    child = start(room)
    assert not child.handheld.globals["handheld"].restarted
    child.tap("a").wait(500)
    assert child.handheld.globals["handheld"].restarted
    getattr(child.handheld, how)()
    child.wait(500)
    assert not child.handheld.globals["handheld"].restarted
