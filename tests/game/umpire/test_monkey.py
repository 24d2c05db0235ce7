"""Set MONKEY_SEEDS to a number of seeds for each mode, or to a range such as 40-60."""

import os

import pytest

from monkey import Fault, Monkey
from sim.room import Room

MODES = [
    "naval-computer",
    "solar-alone",
    "naval-cable",
    "solar-cable",
    "naval-radio",
    "solar-radio",
]
SEEDS = range(*map(int, os.environ.get("MONKEY_SEEDS", "1").split("-")))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("mode", MODES)
def test_no_crash_no_dead_end_and_no_endless_wait(mode, seed):
    with Room(seed) as room:
        monkey = Monkey(room, mode, seed)
        monkey.tour()
    lobby = {"lobby"} if len(room.handhelds) == 2 else set()
    assert monkey.reached == lobby | {"placing", "battle", "result", "rematch"}


def test_mischief_pulls_the_cable_cuts_the_power_and_tears_writes(room):
    monkey = Monkey(room, "solar-cable", 0)
    for _ in range(30):
        if all(monkey.counts[kind] for kind in ("unplugs", "power_cuts", "torn_writes")):
            return
        if not monkey.play_to("battle"):
            monkey.go_home()
        monkey.mischief()
    pytest.fail(f"only {monkey.counts}")


def with_game(*lines):
    """A drive's files for a third game, whose `run` has these lines."""

    files = {
        "game/trap/main.py": "\n    ".join(["from game import ui\ndef run(app, saved):", *lines]),
    }
    for name in ("texts_it.txt", "texts_en.txt"):
        files[f"game/trap/{name}"] = "say_trap: Hello\n"
    return files


PAGE = 'yield from ui.page(app, "", app.say("say_trap"), "")'


def test_a_sound_extra_game_passes(room):
    files = with_game(PAGE, 'print("entered")', "while (yield from ui.answer()): pass")
    monkey = Monkey(room, "solar-alone", 0, files)
    monkey.wander()
    assert "entered\n" in monkey.handhelds[0].console


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("while True: 1 // (not (yield))", "(?s)crashed.*game/trap/main.py.*ZeroDivisionError"),
        ("while True: yield", "has no way out"),
    ],
)
def test_a_planted_fault_is_found(room, line, fault):
    monkey = Monkey(room, "solar-alone", 0, with_game(PAGE, line))
    with pytest.raises(Fault, match=fault):
        monkey.wander()


def test_two_that_cannot_go_on_with_their_match_are_found(room):
    monkey = Monkey(room, "naval-cable", 0)
    assert monkey.play_to("battle")
    monkey.cable.ends[0].reaches = None  # A broken wire, which the monkey takes to be plugged in.
    with pytest.raises(Fault, match="wait for each other"):
        monkey.play_to("result")
