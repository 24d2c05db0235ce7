"""The edits that the docs propose, made as they are printed and tried on a handheld."""

import re
from pathlib import Path

import pytest
from playing import Child, edits
from voyagers import at_the_chart, logbook, set_sail, their_cells, win

from lib.bitboard import cell_at

DOCS = Path(__file__).parents[1] / "docs"
PAGES = {"en": DOCS / "exercises.md", "it": DOCS / "it/esercizi.md"}
both_languages = pytest.mark.parametrize("language", PAGES)


def after_a_miss(room, language, exercise):
    """Against paper, where the test gives the reply."""
    child = Child(room, language, files=edits(PAGES[language])[exercise - 1])
    child.open("naval", "paper").until("hint_agree").tap("a").pick("pick_ready")
    child.pick("we_start")
    return child.fire_at(cell_at(0, 0)).until("pick_miss").tap("a", then_ms=200)


@both_languages
def test_a_picture(room, language):
    child = after_a_miss(room, language, 1)
    child.wait(700)
    assert [row[2:7] for row in child.handheld.oled.rows()[3:6]] == [".#...", "#.#.#", "...#."]


@both_languages
def test_a_tune(room, language):
    child = after_a_miss(room, language, 2)
    heard = [(child.wait(20), child.handheld.tone_hertz)[1] for _ in range(40)]
    assert list(dict.fromkeys(filter(None, heard))) == [523, 659, 784, 1046]


@both_languages
def test_a_word(room, language):
    child = after_a_miss(room, language, 3)
    child.wait(200)
    assert child.glance.reads({"en": "SPLASH!", "it": "PLUFF!"}[language], large=True)


@both_languages
def test_a_fleet(room, language):
    child = Child(room, language, files=edits(PAGES[language])[3]).open("naval", "house_rules")
    assert child.tap("up a").pick("one_shot").glance.reads("Pirati, 8×8")
    child.tap("a").pick("computer", "hard", "pick_ready").until("side_your_turn")
    assert b"ABCDEFGH\6\2\2\1\1" in child.app.store.match


@both_languages
def test_the_computers_mind(room, language):
    child = Child(room, language, files=edits(PAGES[language])[4])
    child.open("naval", "computer", "easy", "pick_ready").fire_at(0x44).wait(2500)
    assert b"\2\x10\0" in child.app.store.logs[1].data


@both_languages
def test_a_mission(room, language):
    child = at_the_chart(room, language, files=edits(PAGES[language])[5]).tap("right")
    assert child.glance.reads({"en": "Pirate Bay", "it": "Baia dei Pirati"}[language])
    cells = their_cells(set_sail(child))
    assert len(cells) == 8 and all({cell >> 4, cell & 15} & {0, 6} for cell in cells)
    assert logbook(win(child))[12] & 1


@pytest.mark.parametrize("page", ["adding-a-game.md", "it/un-gioco-tuo.md"])
def test_the_guide_to_a_new_game_quotes_the_example_as_it_is(page):
    example = "".join(path.read_text(encoding="utf-8") for path in DOCS.glob("../examples/*/*.*"))
    boxes = re.findall(r"(?s)```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"))
    assert len(boxes) >= 4 and [box for box in boxes if box not in example] == []
