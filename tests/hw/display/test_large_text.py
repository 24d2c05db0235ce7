"""Every character in large text, as the handheld draws it, and the slips of an edited font."""

import json
import re

import pytest

from sim.autoplay.glance import Glance, columns_of, glyphs
from sim.drive import Drive
from sim.payload import game_files

FONT = game_files()["hw/font.txt"].read_text(encoding="utf-8")
RELEASE_1_FONT = FONT[: FONT.index("\nlarge ÀÈ")]
SMALL = "".join(re.findall(r"(?m)^small (.*)", FONT))
PROGRAM = """
from hw.handheld import Handheld
handheld = Handheld()
screen = handheld.screen

def columns(text, large=True, width=128):
    picture = screen.picture(128, 16)
    end = screen.text(text, 0, 0, width, large=large, onto=picture)
    assert end == screen.width_of(text, large)
    return [sum([picture[x, y] << y for y in range(16)]) for x in range(end)]

{}
while True:
    handheld.rest(naps=3)
"""


@pytest.fixture
def run(room):
    def run(statements, font=FONT):
        files = {"code.py": PROGRAM.format(statements), "hw/font.txt": font}
        handheld = room.add(drive=Drive(extra=files))
        room.run(300)
        return handheld

    return run


@pytest.fixture
def value(run):
    def value(expression, font=FONT):
        handheld = run("value = " + expression, font)
        assert not handheld.crash, handheld.crash
        return handheld.globals["value"]

    return value


@pytest.mark.parametrize("large", [False, True])
def test_every_character_is_drawn_as_a_glance_expects(value, large):
    marks = [*SMALL, *" ‘’“”«»–—☃"]
    drawn = value(f"[columns(mark, large={large}) for mark in {marks}]")
    assert drawn == [list(columns_of(mark, large)) for mark in marks]


@pytest.mark.parametrize("font", [FONT, RELEASE_1_FONT], ids=["stock", "release 1"])
def test_every_small_character_has_a_large_shape_of_its_own(value, font):
    shapes = dict(zip(SMALL, value(f"[columns(mark) for mark in {SMALL!r}]", font), strict=True))
    capitals = {tuple(shape) for mark, shape in shapes.items() if not mark.islower()}
    assert len(capitals) == len([mark for mark in SMALL if not mark.islower()])
    for mark in filter(str.islower, SMALL):
        same = {other.upper() for other in SMALL if shapes[other] == shapes[mark]}
        assert same == {mark.upper()}


@pytest.mark.parametrize(
    ("typed", "shown"), [("Pluff!", "PLUFF!"), ("Città", "CITTÀ"), ("“l’olè”", '"L\'OLÈ"')]
)
def test_lower_case_shows_as_capitals_and_curly_quotes_as_plain_ones(run, typed, shown):
    handheld = run(f"screen.text({typed!r}, 0, 16, 128, large=True, centred=True); screen.show()")
    glance = Glance(handheld.pages())
    assert glance.reads(shown, large=True) and not glance.reads("□", large=True)


def test_a_letter_that_a_child_draws_is_used_before_any_stand_in(value):
    assert value("columns('a')", FONT + "\nlarge a\n" + "##\n" * 8) == [0xFFFF] * 2


def test_an_enlarged_sign_stays_inside_its_space(value):
    assert any(value("columns('+', width=10)")) and not any(value("columns('+', width=9)"))


@pytest.mark.parametrize("large", [False, True])
def test_what_cannot_be_shown_is_named(value, large):
    text = json.dumps(SMALL + " ’“”\nß☃", ensure_ascii=False)
    assert value(f"screen.lacks({text}, large={large})") == "ß☃"


def test_a_font_saved_on_windows_with_trailing_spaces_is_the_same(value):
    font = ("\ufeff" + FONT.replace("\n", "   \r\n")).rstrip().encode()
    drawn = value(f"[columns(mark, large=False) for mark in {SMALL!r}]", font)
    assert drawn == [glyphs(False)[mark] for mark in SMALL]


@pytest.mark.parametrize(
    ("strip", "words"),
    [
        (b"small x\n" + b"#\n" * 7, "8 rows"),
        (b"small xy\n" + b"#\n" * 8, "8 rows"),
        (b"large x\n" + b"#\n" * 7 + b"#" * 10, "too long"),
        (b"small \xe8\n" + b"#\n" * 8, "UTF-8"),
    ],
)
def test_a_slip_in_the_font_is_named_at_its_strip(run, strip, words):
    crash = run("", FONT.encode() + strip).crash
    assert f'"hw/font.txt", line {FONT.count(chr(10)) + 1}:' in crash and words in crash
