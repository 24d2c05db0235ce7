"""When a screen says Ⓐ, both views name the key to press."""

import pytest

from gamepads import Gamepad
from sim.autoplay.glance import columns_of
from sim.views.canvas import Canvas, Rect
from sim.views.desk import Desk, Options
from sim.views.palette import YELLOW
from sim.views.prompts import Prompts, signs_on
from sim.views.sdl import pygame
from sim.views.terminal import Console
from sim.views.textart import page
from window_player import playing


def screen_with(text, x, y, inverted=False):
    columns = [0] * 128
    for at, column in enumerate(columns_of(text), x):
        columns[at] = column << y
    ink = 0xFF * inverted
    return bytes(column >> 8 * row & 0xFF ^ ink for row in range(8) for column in columns)


def saying(text, x=0):
    """A handheld whose screen shows only this, on its last row."""
    return lambda: screen_with(text, x, 56)


@pytest.fixture
def written(monkeypatch):
    """The words in the strip below each of the window's screens, from left to right."""
    found, text = [], Canvas.text

    def note(canvas, words, at, *style):
        found.append((at, words))
        text(canvas, words, at, *style)

    def written(player):
        player.wait(100)
        found.clear()
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        player.wait(100)
        return [
            " ".join(words for at, words in sorted(found) if strip(screen).collidepoint(at))
            for screen in player.window.layout.screens
        ]

    monkeypatch.setattr(Canvas, "text", note)
    return written


def strip(screen):
    return Rect(screen.x - 10, screen.bottom + 15, screen.w + 20, 42)


def type_letter(letter, place):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        scancode = getattr(pygame, f"KSCAN_{place}")
        pygame.event.post(pygame.Event(kind, key=ord(letter), scancode=scancode))


@pytest.mark.parametrize("inverted", [False, True])
@pytest.mark.parametrize(("x", "y"), [(0, 0), (50, 21), (121, 56), (121, 57)])
def test_a_sign_is_found_anywhere(x, y, inverted):
    assert signs_on(screen_with("Ⓐ", x, y, inverted)) == {"a": (x + 3, y + 3)}
    assert signs_on(screen_with("Ⓑ", x, y, inverted)) == {"b": (x + 3, y + 3)}
    assert signs_on(screen_with("A", x, y, inverted)) == {}


def test_a_prompt_outlasts_a_blink_but_not_its_screen():
    prompts, blank = Prompts(), bytes(1024)
    prompts.look(screen_with("Ⓐ", 0, 56), 0)
    prompts.look(blank, 600)
    assert list(prompts.places) == ["a"]
    prompts.look(screen_with("Ⓑ", 0, 56), 620)
    assert list(prompts.places) == ["b"]
    prompts.look(blank, 1400)
    assert not prompts.places


@pytest.mark.parametrize(
    ("language", "enter", "reminder"),
    [("it", "Invio", "Non la lettera A! Premi"), ("en", "Enter", "Not the letter A! Press")],
)
def test_the_title_names_each_players_key(written, language, enter, reminder):
    with playing("--language", language) as player:
        player.wait(2000)
        assert written(player) == ["A = F", f"A = {enter}"]
        type_letter("a", "A")
        assert written(player) == [f"{reminder} F", f"{reminder} {enter}"]
        player.tap("F", wait_ms=100)
        assert [reminder in words for words in written(player)] == [False, True]
        player.wait(3000)
        assert written(player)[1] == f"A = {enter}"
        player.tap("1", "6")
        assert written(player) == ["", ""]


def test_the_letter_a_still_moves_left_and_nags_only_a_beginner(written):
    with playing() as player:
        player.handhelds[0].pages = saying("Ⓐ Ⓑ")
        player.wait(100)
        type_letter("a", "Q")  # As on a French keyboard.
        assert "Not the letter A" in written(player)[0]
        player.tap("F", "F", "F")
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, scancode=pygame.KSCAN_A))
        assert written(player)[0] == "A = F B = G" and player.handhelds[0].pressed == {"left"}
        type_letter("b", "B")
        assert written(player)[0] == "Not the letter B! Press G"


@pytest.mark.parametrize("x", [0, 55, 113])
def test_two_long_labels_neither_overlap_nor_leave_the_handheld(written, x):
    with playing() as player:
        player.handhelds[1].pages = saying("ⒶⒷ", x)
        assert written(player)[1] == "A = Enter B = Backspace"
        surface, area = pygame.display.get_surface(), strip(player.window.layout.screens[1])
        colours = [surface.get_at((x, area.top + 2))[:3] for x in range(680, 1260)]
        row = [colour == pytest.approx(YELLOW, abs=8) for colour in colours]
        edges = [680 + at for at in range(1, len(row)) if row[at] != row[at - 1]]
        assert len(edges) == 4 and area.left <= edges[0] and edges[-1] <= area.right


def test_no_key_is_named_while_a_controller_is_in_use(written):
    with playing() as player:
        player.handhelds[0].pages = saying("Ⓐ")
        pad = Gamepad(player)
        for act, words in (
            (lambda: pad.tap("DPAD_LEFT"), ""),
            (lambda: player.tap("D"), "A = F"),
            (lambda: pad.tap("DPAD_LEFT"), ""),
            (pad.pull, "A = F"),
        ):
            act()
            assert written(player)[0] == words


@pytest.mark.parametrize("x", [0, 55, 113])
@pytest.mark.parametrize(("columns", "rows"), [(132, 22), (260, 38)])
def test_the_terminal_names_the_keys_in_the_frame(columns, rows, x):
    def sills():
        desk.advance(100)
        lines = page(desk, columns, rows, 0, highlight=lambda label: f"<{label[1:-1]}>")
        assert len(lines[-5]) == columns
        return lines[-5].replace("─", "")

    with Desk(Options(language="it")) as desk:
        for seat in desk.seats:
            seat.handheld.pages = saying("ⒶⒷ", x)
        assert sills() == "└<A = F><B = G>┘└<A = Invio><B = Backspace>┘"
        Console(desk, None).press("a")
        assert sills() == "└<Non la lettera A! Premi F>┘└<Non la lettera A! Premi Invio>┘"
