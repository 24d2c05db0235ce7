"""Names, faces, rivals, streaks and medals."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from captain_battles import (
    PICTURES,
    QUICK,
    beat,
    enlist,
    face_at,
    landed,
    press_on,
    to_battle,
    type_in,
)
from extra_files import edited
from game.captain import (
    ALL_FACES,
    BEST_STREAK,
    LETTERS,
    MEDALS,
    MEDALS_WON,
    STREAK,
    career_of,
    count_rival,
    face_of,
    name_of,
    nickname,
    partners_profile,
    rivals_of,
    score_against,
)
from game.naval.record import FRIENDS, wins_and_matches
from game.naval.result.medals import count_all
from game.naval.rules import DRAW, Rules, cells_of
from game.naval.rules.duel import Duel
from game.naval.setup import COMPUTER, Setup
from lib.log import Log
from lib.note_keys import CAPTAIN, RIVALS
from lib.store_reader import open_store
from playing import Child, finish, in_solo_battle, pair
from sim.autoplay.modes import seat_players
from sim.autoplay.player import play_until
from sim.boards import FEATHER_ESP32, FEATHER_NRF, PICO
from sim.parts.flash import Flash


def in_flash(child):
    return open_store(bytearray(child.handheld.flash.data), child.app.store.appends)


def blank_store():
    return open_store(Flash("rp2"), appends=True)


def named_pair(room, **parts):
    mia, leo, cable = pair(room, **parts)
    enlist(mia, "MIA", 4).pick(*QUICK).tap("a")
    enlist(leo, "LEO", 3).pick(*QUICK).tap("a")
    return mia, leo, cable


def test_every_face_is_there_and_no_two_are_alike():
    wanted = {f"face{number}" for number in range(ALL_FACES + 1)}
    assert set(PICTURES) == wanted | {
        "stranger",
        "paper",
        "easy",
        "medium",
        "hard",
        "coin",
        "crown",
    }
    assert len(set(map(tuple, PICTURES.values()))) == len(PICTURES)


def at_the_keyboard(room):
    return Child(room).open("captain", "nickname").until("hint_keyboard")


def test_mashing_a_never_ends_a_name(room):
    child = at_the_keyboard(room).tap("a " * 20)
    assert child.shows("hint_keyboard")
    assert nickname(type_in(child, "✓").until("item_medals").app.store) == "A" * 8


def test_holding_b_rubs_out_all_and_steady_taps_do_leave(room):
    child = at_the_keyboard(room).tap("a a a").hold_b()
    assert child.shows("say_who_are_you")
    assert not child.tap("b b", then_ms=500).shows("hint_keyboard")


def test_rubbing_out_too_much_does_not_leave_but_a_later_b_does(room):
    child = type_in(at_the_keyboard(room), "ZOE✓").pick("nickname").until("hint_keyboard")
    assert child.tap("b " * 6).shows("say_who_are_you")
    child.wait(800)
    assert nickname(child.tap("b").until("item_medals").app.store) == "ZOE"
    child.pick("nickname").until("hint_keyboard").tap("b b b up left a").until("item_medals")
    assert nickname(in_flash(child)) == ""


def test_the_keyboard_wraps_and_ok_is_one_key(room):
    child = at_the_keyboard(room).tap("left a up right a left left a up a down right a")
    assert nickname(child.until("item_medals").app.store) == "M0 X"


@pytest.mark.parametrize("board", [PICO, FEATHER_NRF])
def test_a_captain_is_saved_at_once(room, board):
    child = type_in(Child(room, board=board).open("captain", "nickname"), "AL✓")
    child.pick("face").until("hint_face").tap("left a").until("item_medals")
    assert face_at(child.restart().open("captain").until("item_medals"), 16, 10) == "face12"
    assert nickname(child.app.store) == "AL"


@given(st.binary(max_size=254))
def test_whatever_a_partner_sends_gives_a_short_plain_name_and_a_face_that_we_have(data):
    log = Log()
    log.say(b"\5" + data)
    card = partners_profile(SimpleNamespace(logs=(Log(), log)))
    assert len(card) == (12 if len(data) >= 12 else 0)
    assert len(name_of(card)) <= 8 and set(name_of(card)) <= set(LETTERS)
    assert face_of(card, "stranger") in PICTURES


def test_a_partner_with_a_garbled_card_is_shown_as_far_as_it_makes_sense(room):
    garbled = edited(
        "game/captain/__init__.py", ") + own_profile(store)", r') + b"id!\xff\n{A}\xc3B\0\t" * 9'
    )
    child, other, _ = pair(room, files=(None, garbled))
    to_battle(*(each.open(*QUICK).tap("a").pick("cable") for each in (child, other)))
    beat(child, other)
    assert face_at(child.until("side_rematch", 30_000), 96, 16) == "stranger"
    assert child.glance.words(5, 64) == "AB"


def test_the_coin_lands_on_the_starters_face_on_both_handhelds(room):
    mia, leo, _ = named_pair(room)
    to_battle(mia.pick("cable"), leo.pick("cable"))
    landed(mia)
    assert [face_at(mia, x, 14) for x in (0, 104)] == ["face4", "face3"]
    assert [face_at(leo, x, 14) for x in (0, 104)] == ["face3", "face4"]
    starter = "face4" if mia.duel.match.starter == 0 else "face3"
    assert face_at(mia, 52, 7) == face_at(landed(leo), 52, 7) == starter


def test_the_coin_is_true_whichever_side_is_up_at_first(room):
    seen = set()
    for _ in range(10):
        child = landed(Child(room).open("naval", "computer", "medium", "pick_ready"))
        seen.add((child.duel.match.starter, face_at(child, 52, 7)))
        child.handheld.switch(False)
    assert seen == {(0, "face0"), (1, "medium")}


@pytest.mark.parametrize("board", [PICO, FEATHER_NRF, FEATHER_ESP32])
def test_a_rivalry_outlasts_power_cuts_and_a_change_of_name_but_not_the_reset(room, board):
    mia, leo, _ = named_pair(room, board=board)
    erases = list(mia.handheld.flash.erases)
    to_battle(mia.pick("cable"), leo.pick("cable"))
    for child in (mia, leo):
        child.restart()
    for child in (mia, leo):
        child.until("say_continue").tap("a")
    beat(mia, leo)
    assert face_at(mia.until("side_rematch", 30_000), 96, 16) == "face3" and mia.glance.reads("LEO")
    assert leo.glance.reads("0-1", large=True) and leo.glance.reads("MIA")
    assert all(now - then <= 4 for now, then in zip(mia.handheld.flash.erases, erases, strict=True))

    enlist(leo.restart(), " 2", 1)
    to_battle(mia.restart().open("naval", "cable"), leo.pick("naval", "cable"))
    beat(leo, mia)
    assert mia.until("side_rematch", 30_000).glance.reads("1-1", large=True) and mia.glance.reads(
        "LEO 2"
    )
    assert len(rivals_of(in_flash(mia))) == 1

    mia.restart().open("options", "reset", "yes").until("say_reset")
    assert not set(in_flash(mia).notes) & set(range(6, 16))
    assert b"MIA" not in mia.handheld.flash.data and b"LEO" not in mia.handheld.flash.data


def test_nothing_of_a_captain_is_advertised_or_sent_before_the_player_agrees(room):
    mia, leo, _ = named_pair(room, board=FEATHER_NRF)
    advertised = set()

    def listen(duration_ms):
        mia.wait(duration_ms)
        advertised.update(
            beacon.data + beacon.scan_response for beacon in room.air.beacons.values()
        )

    players = seat_players("naval-radio", [mia.handheld, leo.handheld])
    play_until(lambda: mia.shows("say_symbol"), players, listen, 60)
    mia.handheld.pressed.clear()
    play_until(lambda: leo.shows("say_agreeing"), players[1:], listen, 60)
    listen(1000)
    assert not leo.app.connection.link.logs[1].data
    play_until(lambda: all(each.playing for each in players), players, listen, 60)
    room.air.in_range = False
    for _ in range(500):
        listen(20)
    card = partners_profile(leo.app.connection.link)
    assert name_of(card) == "MIA" and len(advertised) >= 4
    assert not [data for data in advertised if b"MIA" in data or b"LEO" in data or card[:3] in data]


def test_giving_up_counts_for_the_rival_and_wins_the_quitter_no_medal(room):
    mia, leo, _ = named_pair(room)
    to_battle(mia.pick("cable"), leo.pick("cable"))
    mia.until(lambda: mia.shows("side_fire") or mia.shows("side_hold"))
    mia.hold_b().pick("give_up", "yes").until("say_you_gave_up")
    leo.until("say_gave_up")
    assert [list(rivals_of(in_flash(each))[0][-2:]) for each in (mia, leo)] == [[0, 1], [1, 0]]
    assert [career_of(in_flash(each))[MEDALS_WON] for each in (mia, leo)] == [0, 1]
    leo.wait(1000)
    assert not leo.tap("a").until("side_rematch").shows("side_unchecked")


def test_a_loser_learns_of_the_loss_before_any_medal(room):
    mia, leo, _ = named_pair(room)
    to_battle(mia.pick("cable"), leo.pick("cable"))
    known = [bytes([n]) * 14 for n in (1, 2, 3)]  # Mia is the fourth rival, and that wins a medal.
    leo.app.store.note(RIVALS, b"".join(known))
    beat(mia, leo)
    assert leo.until(lambda: leo.shows("big_loss") or leo.shows("say_new_medal")).shows("big_loss")
    leo.until("wide_medal_friends")


def test_a_win_that_a_power_cut_tears_is_counted_whole_and_once(room):
    mia, leo, _ = named_pair(room)
    to_battle(mia.pick("cable"), leo.pick("cable"))
    flash, finish_match = mia.handheld.flash, mia.app.store.finish

    def torn():
        flash.cut = (flash.writes + 1, 0.8)
        finish_match()

    mia.app.store.finish = torn
    players = seat_players("naval-cable", [mia.handheld, leo.handheld])
    play_until(lambda: not mia.handheld.on, players, mia.wait, 300)
    flash.cut = None
    mia.restart().until("say_continue")
    assert set(mia.app.store.notes) & {8, 9, 18} == set()
    finish(room, players)
    store = in_flash(mia)
    wins, matches = wins_and_matches(store, FRIENDS)
    assert matches == 1 and rivals_of(store)[0][-2] == wins == career_of(store)[STREAK]


def card(number):
    return bytes([number]) * 12


def test_the_five_latest_rivals_are_kept_and_a_score_stops_at_99():
    store = blank_store()
    for number in (1, 2, 3, 4, 5, 1, 6):
        count_rival(store, card(number), 0)
    assert [rival[0] for rival in rivals_of(store)] == [6, 1, 5, 4, 3]
    for winner in [1] * 120 + [DRAW]:
        count_rival(store, card(1), winner)
    assert score_against(store, card(1)) == [2, 99] and score_against(store, card(2)) == [0, 0]


def counted(store, ours, theirs, level=0):
    """The new medals of a match in which each player's shots hit (#) or miss (.) like this."""
    rules = Rules("", "ABCDEFGHIL", (3, 1, 1, 1), touching=False)
    fleet = [(0x00, 3, 1), (0x20, 1, 1), (0x40, 1, 1), (0x60, 1, 1)]
    duel = Duel(rules, [fleet, fleet], (Log(), Log()))
    ships = [cell for ship in fleet for cell in cells_of(ship)]
    aims = [{"#": iter(ships), ".": iter(range(0x90, 0x9A))} for _ in range(2)]
    for shots in zip(ours, theirs, strict=True):
        for player, shot in enumerate(shots):
            duel.fire(next(aims[player][shot]))
    assert duel.over()
    app = SimpleNamespace(store=store, connection=None, book=lambda: duel)
    return set(count_all(app, Setup(COMPUTER, level, rules), duel.winner()))


WIN, LOSS, TIE = (".###.###", "........"), ("......", "######"), ("######", "######")


@pytest.mark.parametrize(
    ("ours", "theirs", "level", "medals"),
    [
        (".####.##", "####....", 0, {"first", "unsunk"}),
        (".####.##", "#####...", 1, {"first", "whisker"}),
        (".#####.#", "#####...", 2, {"first", "whisker", "sharp", "robot"}),
        ("#.....", "######", 2, {"lucky"}),
        (*LOSS, 2, set()),
        (*TIE, 2, {"lucky", "sharp"}),
    ],
)
def test_each_medal_is_won_by_its_feat_and_only_once(ours, theirs, level, medals):
    store = blank_store()
    assert counted(store, ours, theirs, level) == medals
    assert counted(store, ours, theirs, level) == set()


def test_a_draw_leaves_a_streak_and_a_loss_ends_it():
    store = blank_store()
    won = ["streak" in counted(store, *match) for match in (WIN, WIN, LOSS, WIN, WIN, TIE, WIN)]
    assert won == [False] * 6 + [True]
    counted(store, *LOSS)
    assert (career_of(store)[STREAK], career_of(store)[BEST_STREAK]) == (0, 3)


def test_four_rivals_win_a_medal():
    store = blank_store()
    for number in range(4):
        count_rival(store, card(number), 1)
        assert ("friends" in counted(store, *LOSS)) == (number == 3)


def test_a_draw_is_no_point_for_the_computer(room):
    child = in_solo_battle(room)
    for match in (WIN, TIE, TIE, LOSS):
        counted(child.app.store, *match)
    (player,) = seat_players("naval-computer", [child.handheld])
    finish(room, [player])
    score = {"win": "2-1", "loss": "1-2", "draw": "1-1"}[player.result]
    assert child.glance.reads(score, large=True) and face_at(child, 96, 16) == "easy"


def test_mashing_a_skips_neither_the_party_nor_a_medal_nor_the_result(room):
    mia, leo, _ = named_pair(room)
    to_battle(mia.pick("cable"), leo.pick("cable"))
    beat(mia, leo)
    wanted = ["wide_victory", *(f"wide_medal_{name}" for name in MEDALS), "side_rematch"]
    seen = [name for _ in range(120) for name in filter(mia.tap("a").shows, wanted)]
    assert [name.rpartition("_")[2] for name in dict.fromkeys(seen)] == (
        ["victory", "first", "lucky", "sharp", "unsunk", "rematch"]
    )
    assert min(map(seen.count, seen)) >= 10 and mia.shows("side_rematch")


def test_two_who_share_a_handheld_leave_its_captains_career_alone(room):
    child = Child(room, "it")
    finish(room, seat_players("naval-pass", [child.handheld], rules="quick"))
    assert any(child.glance.reads(text, large=True) for text in ("VINCE L'1!", "VINCE IL 2!"))
    assert not set(child.app.store.notes) & set(range(CAPTAIN, 16))


@pytest.mark.parametrize("mode", ["naval-computer", "solar-alone"])
def test_a_result_on_one_handheld_does_not_bring_the_link_into_ram(room, mode):
    child = Child(room)
    finish(room, seat_players(mode, [child.handheld], rules="quick"))
    while not (child.shows("side_rematch") or child.shows("hint_again")):
        press_on(child).wait(1000)
    child.wait(1000)
    assert "lib.link" not in child.handheld.interpreter.modules
