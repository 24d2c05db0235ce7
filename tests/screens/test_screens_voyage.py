"""The voyage, screen by screen."""

from admiral_battles import aim_at, shoot
from golden_screens import check_sheet
from playing import Child
from voyage_player import (
    MISSIONS,
    at_the_chart,
    miss_until_lost,
    open_water,
    press_until,
    win,
)


def voyage_start(room, language):
    child = Child(room, language).open().until("title_home")
    while not child.shows("item_voyage"):
        child.tap("right")
    yield "the menu", child
    yield "a new chart", child.pick("voyage").until("hint_voyage_chart")
    child.tap("up")
    for page in range(2):
        child.wait(2400)
        yield f"help {page + 1}", child
        child.tap("a")
    yield "the goals", press_until(child.until("hint_voyage_chart"), "hint_voyage_go")
    yield "placing", child.tap("a").until("pick_ready")
    yield "the first move", child.tap("a").until("side_fire")
    yield "the duck naps", shoot(child, open_water(child)[0]).until("side_voyage_nap")
    yield "won", win(child).until("hint_ok")
    child.wait(800)
    child.tap("a").wait(1000)
    yield "the stars come in", child
    yield "a new face", press_until(child, "wide_voyage_face")
    yield "sailed on", press_until(child, "hint_voyage_chart")


def voyage_speeches(room, language):
    child = at_the_chart(room, language, bytes([7, 3, 1, 5, 7, 7, 1, 3, 7, 1, 16]))
    for number in range(12, 0, -1):
        if number % 4 == 0:
            yield f"the chart at {number}", child
        page = 0
        while not child.tap("a").shows("hint_voyage_go"):
            page += 1
            yield f"mission {number}, bubble {page}", child
        if number in (4, 6, 8):
            yield f"mission {number}, goals", child
        child.tap("b").until("hint_voyage_chart").tap("left").wait(400)


def voyage_islands(room, language):
    row = "3: face 15, ships 3 2 2, islands B2 E5, hides shore, shots 4, naps 9"
    child = at_the_chart(room, language, b"\0\0\x08", files={MISSIONS: row})
    yield "placing", press_until(child, "hint_voyage_go").tap("a").until("pick_ready")
    yield "not on an island", child.pick("pick_by_hand").tap("down")
    child.hold_b().pick("random_fleet", "pick_ready")
    yield "the radar", child.until("side_fire")
    first, length, step = child.duel.fleets[1][1]
    for part in range(length):
        shoot(child, first + part * step)
    yield "a wreck", aim_at(child, 0x50).until("side_voyage_left")
    yield "out of shots", miss_until_lost(child).until("hint_ok")
    child.wait(800)
    yield "let by", child.tap("a").until("hint_ok")
    yield "where they were", press_until(child, "say_voyage_ships")


def test_screens():
    check_sheet("voyage", voyage_start, voyage_speeches, voyage_islands)
