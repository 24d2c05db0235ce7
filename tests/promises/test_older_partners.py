"""Today's handheld plays one that runs an older release."""

from functools import partial

import pytest
from captains import enlist
from playing import Child, finish
from releases import all_playing, logs_of

from game.career import rivals_of
from sim.autoplay.modes import seat_players
from sim.autoplay.player import play_until
from sim.boards import FEATHER_ESP32, FEATHER_NRF, PICO
from sim.drive import Drive
from sim.glance import Glance
from sim.room import Room


@pytest.mark.parametrize("game", ["naval", "solar"])
@pytest.mark.parametrize(
    ("link", "board"), [("cable", PICO), ("radio", FEATHER_NRF), ("radio", FEATHER_ESP32)]
)
def test_a_handheld_of_release_1_plays_todays(release, room, game, link, board):
    old = room.add(board=PICO if link == "cable" else FEATHER_NRF, drive=Drive(release(1)))
    new = room.add(board=board)
    room.join(old, new)
    players = seat_players(f"{game}-{link}", [old, new], rules="quick")
    finish(room, players)
    assert logs_of(old) == logs_of(new)[::-1]
    if game == "naval":
        assert sorted(player.result for player in players) in (["loss", "win"], ["draw", "draw"])
        assert all(Glance(each.pages()).shows("side_checked") for each in (old, new))


def test_by_radio_either_release_may_be_the_caller(release):
    callers = set()
    for seed in range(6):
        with Room(seed) as room:
            old = room.add(board=FEATHER_NRF, drive=Drive(release(1)))
            players = seat_players("naval-radio", [old, room.add(board=FEATHER_NRF)])
            play_until(partial(all_playing, players), players, room.run, 120)
            (channel,) = room.air.channels()
            callers.add(channel.central.address)
    assert len(callers) == 2


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("link", "board"), [("cable", PICO), ("radio", FEATHER_NRF)])
def test_a_named_captain_plays_release_1_and_keeps_no_rival(release, room, link, board, seed):
    new = enlist(Child(room, board=board), "MIA", 4)
    old = room.add(board=board, drive=Drive(release(1)))
    room.join(old, new.handheld)
    players = seat_players("naval-" + link, [old, new.handheld], seed, rules="quick")
    play_until(partial(all_playing, players), players, room.run, 120)
    assert b"MIA" in logs_of(old)[1]
    finish(room, players)
    assert logs_of(old) == logs_of(new.handheld)[::-1]
    assert new.glance.reads("MIA") and new.glance.reads("Rival") and new.shows("side_checked")
    assert Glance(old.pages()).shows("side_checked") and not rivals_of(new.app.store)


def test_release_1_declines_admiral_and_its_own_rules_can_be_played_instead(release, room):
    new, old = Child(room), room.add(drive=Drive(release(1)))
    room.join(old, new.handheld)
    new.open("naval", "admiral_off").until("hint_pages").tap("b").pick("cable")
    players = seat_players("naval-cable", [old, new.handheld])
    play_until(lambda: Glance(old.pages()).shows("say_other_rules"), players[:1], room.run, 60)
    assert new.until("title_theirs").shows("item_one_shot")
    new.tap("a")
    play_until(partial(all_playing, players), players, room.run, 60)
    assert new.duel.admiral is None
