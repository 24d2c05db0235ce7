"""The terminal view: what it draws at each size, and the real command on a pseudo-terminal."""

import os
import signal

import pytest

from pseudo_terminal import Terminal, needs_ptys, pixels_of, wait_for
from sim.views.desk import Desk, Options
from sim.views.sdl import pygame
from sim.views.terminal import Console
from sim.views.textart import page
from workshop.cli import main


def wait(desk, duration_ms):
    for _ in range(duration_ms // 100):
        desk.advance(100)


@pytest.fixture
def desk():
    with Desk(Options(language="it")) as desk:
        wait(desk, 1000)
        yield desk


@pytest.mark.parametrize(
    ("columns", "rows", "screens", "lines"),
    [(80, 24, 1, 22), (66, 22, 1, 22), (132, 24, 2, 22), (80, 40, 2, 40), (260, 38, 2, 38)],
)
def test_every_size_is_used_and_none_overflows(desk, columns, rows, screens, lines):
    text = page(desk, columns, rows, 0)
    assert len(text) == lines and max(map(len, text)) <= columns
    assert "".join(text).count("Giocatore") == screens


def test_the_keys_fit_80_columns_and_a_tiny_terminal_is_told_so(desk):
    assert page(desk, 80, 24, 0)[-4:] == page(desk, 200, 24, 0)[-4:]
    assert "66x22" in page(desk, 60, 20, 0)[0]


def test_braille_and_half_blocks_lose_no_pixel(desk):
    shown = desk.seats[0].handheld.oled.rows()
    assert "#" in "".join(shown)
    assert pixels_of(page(desk, 80, 24, 0)) == shown
    lines = [line[1:129] for line in page(desk, 260, 38, 0)[1:33]]
    halves = [(line, lit) for line in lines for lit in ("▀█", "▄█")]
    assert ["".join(".#"[mark in lit] for mark in line) for line, lit in halves] == shown


def test_the_hold_key_holds_b_once_however_it_repeats(desk):
    console, handheld = Console(desk, None), desk.seats[1].handheld
    for _ in range(5):
        console.press("p")
    wait(desk, 800)
    assert handheld.pressed == {"b"}
    wait(desk, 400)
    assert not handheld.pressed


def test_a_crash_is_shown_in_place_of_the_screen(tmp_path):
    (tmp_path / "code.py").write_text("\n\nships = 1 / 0\n")
    with Desk(Options(drive=tmp_path)) as desk:
        wait(desk, 500)
        text = "\n".join(page(desk, 80, 24, 0))
    assert '"code.py", line 3' in text and "ZeroDivisionError" in text


@needs_ptys
def test_keys_work_in_an_80_by_24_terminal(tmp_path):
    def expect(keys, words):
        terminal.type(keys)
        wait_for(lambda: words in terminal.text())

    with Desk(Options()) as twin, Terminal(tmp_path) as terminal:
        wait(twin, 1000)
        wait_for(lambda: terminal.pixels() == twin.seats[0].handheld.oled.rows())
        for keys, button in (("\x1b[B", "down"), ("\r", "a"), ("\r", "a"), ("\x7f", "b")):
            # A handheld drops presses until its new screen is all sent, so see its clock move on.
            for _ in range(2):
                expect("8", "pulled out")
                terminal.type("8")
                wait_for(lambda: "pulled out" not in terminal.text())
            terminal.type(keys)
            twin.seats[1].tap(button)
            wait(twin, 1000)
            film = []  # The title moves, and one picture of it is easily missed.
            for _ in range(40):
                film.append(twin.seats[1].handheld.oled.rows())
                wait(twin, 100)
            wait_for(lambda film=film: terminal.pixels() in film)
        expect("\t", "Player 1")
        expect("1", "No peeking")
        assert not terminal.pixels()
        expect("6", " off ")
        expect("8", "pulled out")
        expect("9", "battaglia-1.png")
        assert b"pygame" not in terminal.output
    assert (tmp_path / "battaglia-1.png").read_bytes().startswith(b"\x89PNG")


@needs_ptys
@pytest.mark.parametrize(("ending", "status"), [("Esc", 0), ("SIGINT", 130), ("SIGTERM", 0)])
def test_the_terminal_is_restored(tmp_path, ending, status):
    import termios

    with Terminal(tmp_path, "--terminal") as terminal:
        wait_for(lambda: "#" in "".join(terminal.pixels()))
        assert termios.tcgetattr(terminal.device) != terminal.modes
        if ending == "Esc":
            terminal.type("\x1b")
        else:
            os.kill(terminal.process.pid, getattr(signal, ending))
        wait_for(lambda: terminal.process.poll() is not None, terminal.text)
        terminal.text()
        assert terminal.process.returncode == status
        assert termios.tcgetattr(terminal.device) == terminal.modes
        farewell = terminal.output[-100:]
        assert b"\x1b[?1049l" in farewell and b"?25h" in farewell  # The shell's screen, a cursor.


def test_with_no_display_and_no_terminal_a_match_is_demonstrated(tmp_path, monkeypatch, capsys):
    seeds = []
    monkeypatch.setenv("BATTAGLIA_SAVES", str(tmp_path))
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")  # SDL's last resort.
    monkeypatch.setattr("sim.views.window.play", lambda _: pytest.fail("an invisible window"))
    monkeypatch.setattr("workshop.commands.match.demonstrate", seeds.append)
    assert main(["--seed", "3"]) == 0
    assert seeds == [3]
