"""A child's tune plays to its end, unless a key moves on."""

import re

from captain_battles import beat, to_battle
from extra_files import tris
from game.naval.rules import ship_at
from own_games import into, on_turn
from playing import Child, in_solo_battle, pair
from sim.payload import game_files

LONG_MS = 3000


def long_tunes(**notes):
    """Each is one note, so low that no other tune has it."""
    text = game_files()["game/tunes.txt"].read_text(encoding="utf-8")
    for name, note in notes.items():
        text = re.sub(f"(?m)^{name}:.*", f"{name}: {note}:{LONG_MS // 60}", text)
    return {"game/tunes.txt": text}


def listen_to(child):
    """Returns a dict that fills with the milliseconds of each pitch."""
    heard, run = {}, child.room.run

    def run_and_listen(duration_ms):
        for _ in range(duration_ms // 10):
            run(10)
            hertz = child.handheld.tone_hertz
            heard[hertz] = heard.get(hertz, 0) + 10

    child.room.run = run_and_listen
    return heard


def test_the_win_the_victory_and_the_medal_are_all_heard_out(room):
    files = long_tunes(win="C2", victory="D2", medal="E2")
    winner, loser, _ = pair(room, files=(files, None))
    for child in (winner, loser):
        child.open("naval", "cable")
    to_battle(winner, loser)
    heard = listen_to(winner)
    beat(winner, loser)
    winner.until("side_rematch", 40_000)
    assert [round(heard[hertz], -2) for hertz in (65, 73)] == [LONG_MS, LONG_MS]
    assert heard[82] >= LONG_MS - 50


def test_the_enemys_shot_waits_for_a_long_splash_but_a_key_does_not(room):
    child = in_solo_battle(room, files=long_tunes(miss="C2"))
    heard = listen_to(child)
    first, second = [cell for cell in range(10) if not ship_at(child.duel.fleets[1], cell)][:2]
    child.fire_at(first).wait(5000)
    assert round(heard.pop(65), -2) == LONG_MS
    child.fire_at(second).wait(1000).until("side_fire").tap("right a").wait(100)
    assert heard[65] < LONG_MS - 200


def test_an_own_games_tune_is_not_cut_by_the_click_of_its_move(room):
    files = tris("return cell", 'app.tunes.play("hit"); return cell') | long_tunes(hit="C2")
    child = on_turn([into(Child(room, files=files), "pass")])
    heard = listen_to(child)
    child.tap("a").wait(4000)
    assert round(heard[65], -2) == LONG_MS
