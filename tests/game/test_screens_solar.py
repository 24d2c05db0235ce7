"""Il Sistema Solare, screen by screen."""

import pytest
from playing import (
    Child,
    finish,
    pair,
)
from tours import both_languages, check_tour

from sim.autoplay.modes import seat_players


def solar(room, language):
    child = Child(room, language)
    yield "menu", child.open("solar")
    child.pick("help")
    for page in range(5):
        yield f"help {page + 1}", child
        child.tap("a")
    yield "options", child.pick("options", "little")
    yield "players", child.pick("players").tap("up")
    yield "empty hall", child.tap("down a b").pick("hall")
    yield "crew", child.tap("a").pick("one_handheld").tap("down down a down a down")
    yield "order", child.tap("a").until("title_order")
    child.tap("a").until("hint_ready").wait(700)
    yield "cover", child
    yield "hand", child.tap("a").until("hint_hand")
    (player,) = seat_players("solar-alone", [child.handheld])
    for name in ("wide_landed", "say_going_home"):
        while not child.shows(name):
            player.beat()
            child.wait(20)
        yield name, child.until(name)
    finish(room, [player])
    yield "result", child
    child.wait(700)
    yield "naming", child.tap("a").until("say_name_it").tap("right a up a")
    child.tap("left left a")
    while child.shows("hint_keyboard"):
        child.hold_b()
    yield "hall of fame", child.until("hint_again")
    assert child.restart().open("solar", "hall").glance.reads("B1: ")


def solar_class(room, language):
    names = ["Niccolò", "Mariachiara", "Wei 伟", "Anna R."] + [
        f"{c}ina" for c in "BCDFGLMNPRSTVZKJ"
    ]
    first, second, _ = pair(room, (language, language), [{"class.txt": "\n".join(names)}] * 2)
    yield "who are you?", first.open("solar", "cable")
    second.open("solar", "cable").tap("a a a")
    yield "rules", first.tap("a a a").until("hint_agree")
    players = seat_players("solar-cable", [first.handheld, second.handheld])
    for name in ("title_order", "say_their_turn", "hint_hand", "wide_taken"):
        while not (watcher := next((c for c in (first, second) if c.shows(name)), None)):
            assert not players[0].result
            for player in players:
                player.beat()
                player._taken.clear()  # So that a trip is wasted.
            first.wait(20)
        watcher.wait(100 if name == "title_order" else 10)
        yield name, watcher


@both_languages
@pytest.mark.parametrize("tour", [solar, solar_class])
def test_screens(tour, language):
    check_tour(tour, language)
