"""Every screen, in both languages, against tests/game/golden/.

UPDATE_GOLDEN=1 rewrites those files. GOLDEN_PICTURES=FOLDER also saves them as PNG, to look at.
"""

import os
from pathlib import Path

import pytest
from own_games import (
    CURSOR_KEY,
    KEEPS_ITS_OWN_LOGS,
    X_WINS,
    agree,
    endless,
    into,
    linked,
    mark,
    on_turn,
)
from playing import (
    Child,
    edited,
    finish,
    into_battle,
    into_placing,
    pair,
    ship_cells,
    tris,
    water_cells,
)

from sim.autoplay.modes import seat_players
from sim.boards import FEATHER_NRF
from sim.pictures import picture_of
from sim.room import Room

GOLDEN = Path(__file__).parent / "golden"


def menus(room, language):
    child = Child(room, None)
    child.until(lambda: child.glance.pointer_row())
    yield "language", child
    yield "title", child.tap("a" if language == "it" else "down a").until("hint_start")
    yield "games", child.tap("a").until("title_home")
    yield "options", child.pick("options")
    yield "reset?", child.pick("reset")
    yield "naval menu", child.tap("a b").pick("naval")
    child.pick("help")
    for page in range(5):
        yield f"help {page + 1}", child
        child.tap("a")
    yield "fleets", child.pick("house_rules")
    yield "turn rules", child.pick("fleet_classic")
    yield "rules", child.pick("salvo")
    yield "paper needs no touching", child.tap("a").pick("paper").until("say_paper_touching")
    yield "record", child.tap("a").pick("record")
    yield "levels", child.tap("a").pick("computer")


def placing(room, language):
    child = Child(room, language).open("naval", "computer", "easy")
    yield "random fleet", child.until("pick_ready")
    yield "shuffled", child.pick("pick_shuffle")
    yield "by hand", child.pick("pick_by_hand").until("side_ship_4")
    yield "turned at the edge", child.tap("up b")
    yield "on another ship", child.tap("a").until("side_overlaps")
    yield "touching", child.tap("right a").until("side_touches")
    yield "menu", child.tap("right a").hold_b()
    yield "undone", child.pick("undo_ship").until("side_ship_3")
    yield "the rest placed", child.hold_b().pick("place_rest").until("pick_ready")
    yield "leave?", child.tap("b").until("ask_leave")
    child.pick("no", "pick_ready").until("title_lot").wait(700)
    yield "the lot", child


def battle(room, language):
    first, second, cable = pair(room, (language, language))
    starter, other = into_battle(first, second)
    yield "your turn", starter
    yield "their turn", other
    fleet = other.duel.fleets[0]
    for name, cell in (
        ("miss", water_cells(other)[0]),
        ("hit", fleet[0][0]),
        ("sunk", fleet[-1][0]),
    ):
        starter.fire_at(cell).wait(200)
        yield name, starter
        yield name + " on the fleet", other
        other.fire_at(ship_cells(starter)[starter.duel.shots() // 2])
    yield "radar", starter.until("side_fire").tap("up up left")
    yield "fleet", starter.tap("b")
    yield "pause", starter.hold_b()
    yield "give up?", starter.pick("give_up")
    starter.pick("no", "back")
    cable.plugged = False
    yield "silence", starter.until("say_silence")
    yield "continue?", other.restart().until("say_continue")
    cable.plugged = True
    other.tap("a").until("side_hold").hold_b().pick("save", "yes")
    yield "away", starter.until("say_away", 1000)
    other.pick("continue")
    finish(room, seat_players("naval-cable", [first.handheld, second.handheld]))
    yield "result", first
    yield "the other result", second
    second.wait(800)
    second.tap("a")
    yield "rematch wanted", first.until(lambda: first.shows("side_friend_again"))
    second.tap("b")
    yield "friend gone", first.until(lambda: first.shows("side_friend_left"))
    first.tap("b").until("item_cable").tap("b", then_ms=0)
    while not first.shows("say_moment"):
        first.wait(10)
    yield "one moment", first


def troubles(room, language):
    first, second, cable = pair(room, (language, language))
    yield "calling", first.open("naval", "cable").until("say_calling")
    cable.ends[0].reaches = cable.ends[0]
    yield "echo", first.until("say_echo")
    cable.ends[0].reaches = None
    second.open("solar", "cable")
    yield "other game", first.until("say_other_game")
    second.tap("b b").pick("naval", "cable")
    yield "one way", first.until("say_one_way")
    second.until("say_silence")
    cable.ends[0].reaches = cable.ends[1]
    room.faults.noise = 1.0
    yield "noise", first.until("say_noise")
    room.faults.noise = 0.0
    yield "agreeing", first.until("hint_agree").tap("a").until("say_agreeing")
    second.tap("b").until("item_naval").pick("house_rules", "fleet_quick", "again").tap("a").pick(
        "cable"
    )
    yield "their rules", first.until("title_theirs")
    second.until("title_theirs")
    first.tap("a")
    for child in (first, second):
        child.until("hint_agree").tap("a")
    yield "waiting for their fleet", first.until("pick_ready").tap("a").until("say_placing")
    assert first.setup.rules.lengths == (3, 2, 2, 1)
    second.restart().open("naval", "cable")
    yield "other match", first.until("say_other_match")
    assert second.until("say_other_match")
    yield "you gave up", first.tap("b").pick("give_up", "yes").until("say_you_gave_up")


def radio(room, language):
    first, second = (Child(room, language, board=FEATHER_NRF) for _ in range(2))
    yield "table", first.open("naval", "radio").until("say_table").tap("up up")
    yield "searching", first.tap("a").until("say_radio_search")
    second.open("naval", "radio").until("say_table").tap("up up").tap("a", then_ms=0)
    first.until(lambda: first.shows("say_calling") or second.shows("say_calling"))
    yield "calling", first if first.shows("say_calling") else second
    yield "symbol", first.until("say_symbol")
    assert second.until("say_symbol").handheld.pages() == first.handheld.pages()
    for wanted in ("say_symbol", "hint_agree", "pick_ready"):
        for child in (first, second):
            child.until(wanted).tap("a")
    first.until(lambda: first.shows("side_hold") or first.shows("side_fire"))
    room.air.in_range = False
    yield "out of range", first.until("say_radio_lost")
    room.air.in_range = True
    second.until("side_hold" if second.duel.match.turn else "side_fire").hold_b().pick(
        "give_up", "yes"
    )
    yield "they gave up", first.until("say_gave_up")


def one_handheld(room, language):
    child = Child(room, language).open("naval", "house_rules", "fleet_quick", "one_shot").tap("a")
    yield "cover", child.pick("pass").until("hint_agree").tap("a").until("hint_ready")
    finish(room, seat_players("naval-pass", [child.handheld]))
    yield "two players' result", child
    child.wait(700)
    child.tap("b").pick("paper").until("hint_agree").tap("a").pick("pick_ready")
    child.until(lambda: child.shows("side_fire") or child.shows("side_enter"))
    if child.shows("side_their_call"):
        child.tap("a").until("side_tell_them").tap("a")
    yield "call it out", child.fire_at(0x00).until("side_call_it")
    yield "their shot?", child.pick("pick_hit").until("side_their_call")
    yield "say the reply", child.tap("right a").until("side_tell_them")
    yield "cannot be true", child.tap("a").fire_at(0x11).pick("pick_hit").until("say_doubt")
    yield "undo", child.tap("a").until("side_your_turn").hold_b()
    child.pick("undo_shot").until("side_their_call").hold_b()
    yield "undone twice", child.pick("undo_shot").until("side_your_turn")
    yield "save?", child.hold_b().pick("save")
    yield "continue", child.pick("yes").until("item_continue")
    yield "replace?", child.pick("naval", "computer", "easy").until("ask_replace")
    assert (
        child.restart()
        .until("say_continue")
        .tap("a")
        .until("side_your_turn")
        .fire_at(0x00)
        .shows("side_call_it")
    )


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
    yield "naming", child.tap("a").until("say_name_it").tap("down right up up right down")
    while child.tap("a").shows("say_name_it"):
        pass
    yield "hall of fame", child.until("hint_again")
    assert child.restart().open("solar", "hall").glance.reads("B9A: ")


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


def self_test(room, language):
    child = Child(room, language, 'BATTAGLIA_PIN_A = "GP99"', {"settings.toml.txt": ""})
    child.handheld.button("b", True)
    child.handheld.wiring["LEFT"] = "GP20"
    yield "screen", child.until("test_screen")
    yield "buttons", child.tap("a").tap("up down left right a")
    yield "stuck and silent", child.until("test_stuck", 20_000)
    yield "piezo", child.tap("a")
    assert child.handheld.tone_hertz
    yield "cable", child.tap("a").until("say_silence")
    yield "radio", child.tap("a").until("say_no_radio")
    yield "about", child.tap("a")
    yield "hidden extension", child.tap("a").until("say_rename")
    yield "bad setting", child.tap("a").until("say_setting")
    broken = Child(room, language, files=edited("game/tunes.txt", "place: E5", "place: H5"))
    room.run(1000)
    yield "a broken edit", broken
    unknown = edited("hw/boards.py", "seeeduino_xiao_rp2040", "another")
    xiao = Child(room, language, files=unknown, board="seeeduino_xiao_rp2040")
    room.run(1000)
    yield "pins wanted", xiao


def cheats(room, language):
    lying = edited(
        "game/naval/match.py", "            return HIT, None", "            return MISS, None"
    )
    honest, liar, _ = pair(room, (language, language), (None, lying))
    into_placing(honest, liar)
    players = seat_players("naval-cable", [honest.handheld, liar.handheld])
    while not honest.shows("say_false_reply"):
        assert not players[0].result
        for player in players:
            player.beat()
        honest.wait(20)
    yield "false reply", honest.until("say_false_reply")
    honest.wait(700)
    yield "void", honest.tap("a").until("big_void")


def own_game(room, language):
    children, _ = linked(room, language=language)
    yield "rules", children[0].until("hint_agree")
    agree(*children)
    mark(children, X_WINS[:4])
    starter = on_turn(children)
    other = children[children[0] is starter]
    yield "your turn", starter
    yield "their turn", other
    mark(children, X_WINS[4:])
    yield "won", starter.until("big_win").until("side_rematch")
    starter.wait(800)
    starter.tap("a")
    yield "lost, and a rematch wanted", other.until("side_friend_again")
    child = into(Child(room, language, files=tris()))
    yield "menu", child.until("item_pass")
    mark([child.pick("pass")], X_WINS[:1])
    yield "one handheld", child
    mark([child], X_WINS[1:])
    yield "two players' result", child.until("big_player")


def own_game_troubles(room, language):
    for name, files in (
        ("say_same_number", tris() | tris(folder="forza4")),
        ("say_no_number", tris() | {"game/tris/game.txt": ""}),
        ("say_folder_dot", tris(folder="tris.2")),
        ("say_yield_from", tris(CURSOR_KEY, "key = ui.key()")),
    ):
        child = Child(room, language, files=files)
        yield name, (child if name == "say_same_number" else into(child)).until(name)
        child.handheld.switch(False)
    changed = (tris(), tris("= 1 - self.turn", "= self.turn"))
    children, _ = linked(room, files=changed, language=language)
    agree(*children)
    mark(children, [4])
    yield "other rules", children[0].until("say_differ")
    child = into(Child(room, language, files=endless("'a long way round the board'")), "pass")
    yield "long draw", child.until("say_long_draw", 60_000)
    files = tris() | {"game/tris/main.py": KEEPS_ITS_OWN_LOGS}
    first, second, _ = pair(room, (language, language), [files] * 2)
    agree(into(first), into(second))
    yield "save full", first.until("say_save_full", 60_000)
    first.wait(800)
    yield "too long", first.tap("a").until("say_too_long", 60_000)


def as_text(rows):
    """Two rows of pixels to a line, so that the picture keeps its shape."""
    lines = zip(rows[::2], rows[1::2], strict=True)
    halves = {("#", "#"): "█", ("#", "."): "▀", (".", "#"): "▄", (".", "."): " "}
    return "".join(
        "".join(map(halves.get, zip(*pair, strict=True))).rstrip() + "\n" for pair in lines
    )


TOURS = [
    menus,
    placing,
    battle,
    troubles,
    radio,
    one_handheld,
    solar,
    solar_class,
    self_test,
    cheats,
    own_game,
    own_game_troubles,
]


@pytest.mark.parametrize("language", ["it", "en"])
@pytest.mark.parametrize("tour", TOURS)
def test_screens(tour, language):
    with Room(3) as room:
        screens = {name: child.handheld.oled.rows() for name, child in tour(room, language)}
    text = "".join(f"=== {name}\n{as_text(rows)}" for name, rows in screens.items())
    path = GOLDEN / f"{tour.__name__}_{language}.txt"
    if folder := os.environ.get("GOLDEN_PICTURES"):
        picture_of(list(screens.values()), 2, 6).save(Path(folder, path.stem + ".png"))
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(text, encoding="utf-8")
    assert text.split("=== ") == path.read_text(encoding="utf-8").split("=== ")
