"""What switching off can cost: how soon moves are saved, and when and how often flash is erased."""

import pytest

from lib.log import Reader
from lib.note_keys import PUZZLE_HALF_DONE
from lib.store import PAGE_BYTES
from lib.store_reader import open_store
from own_games import endless, into
from playing import Child, finish, in_solo_battle, into_placing, pair
from sim.autoplay.modes import is_linked, seat_players
from sim.autoplay.player import play_until
from sim.autoplay.puzzle import is_in_play
from sim.autoplay.voyage import VoyagePlayer
from sim.boards import FEATHER_ESP32, FEATHER_NRF, PICO
from voyage_player import at_the_chart

# A captain with two rivals, a record, some puzzles, stars and a planet.
TYPICAL_NOTES = {2: b"\2\0", 6: b"\1MIA", 8: bytes(28), 9: bytes(6), 18: bytes(16), 20: bytes(4)}
TYPICAL_NOTES |= {21: bytes(3), 24: bytes(21), 35: b"Terra\tMIA"}
LARGEST_NOTES = TYPICAL_NOTES | {8: bytes(70), 23: bytes(22), 35: b"a\t" + b"b" * 198}
LARGEST_NOTES |= dict.fromkeys([20, 21, 22], bytes(127))
LARGEST_NOTES |= dict.fromkeys([1, 3, 4, 5, 7, 16, 17, 19, 32, 33, 34], bytes(3))


def in_flash(child):
    return open_store(bytearray(child.handheld.flash.data), child.app.store.appends)


def messages_in(log):
    reader, count = Reader(log), 0
    while reader.waiting():
        reader.take()
        count += 1
    return count


def most_unsaved(child, players, done):
    """The most messages of the first log that the flash ever lacked."""
    flash, most, writes, saved = child.handheld.flash, 0, 0, 0

    def watch():
        nonlocal most, writes, saved
        if players[0].playing and child.app.store.match:
            if writes != flash.writes:
                writes, saved = flash.writes, messages_in(in_flash(child).logs[0])
            most = max(most, messages_in(child.app.store.logs[0]) - saved)
        return done()

    play_until(watch, players, child.wait, 900)
    return most


@pytest.mark.parametrize(("mode", "rules"), [("naval-computer", "paper"), ("naval-pass", "quick")])
def test_an_nrf_is_never_five_rounds_behind(room, mode, rules):
    child = Child(room, board=FEATHER_NRF)
    players = seat_players(mode, [child.handheld], rules=rules)
    assert 0 < most_unsaved(child, players, lambda: players[0].result) < 5 * 2  # Shot and reply.
    assert max(child.handheld.flash.erases) <= 10


def test_nor_is_it_in_a_mission_whose_character_naps(room):
    child = at_the_chart(room, board=FEATHER_NRF)
    players = [VoyagePlayer(child.handheld, 0)]
    assert 0 < most_unsaved(child, players, lambda: players[0].tries) < 5


def in_a_mission(room):
    child = at_the_chart(room, board=FEATHER_NRF)
    player = VoyagePlayer(child.handheld, 0)
    play_until(lambda: child.duel and child.duel.shots(), [player], child.wait, 60)
    return child


def in_the_card_game(room):
    child = Child(room, board=FEATHER_NRF)
    players = seat_players("solar-alone", [child.handheld])
    play_until(lambda: players[0].playing and len(child.duel.offers) > 3, players, child.wait, 60)
    return child


def in_an_own_game(room):
    child = Child(room, board=FEATHER_NRF, files=endless("1", wait="from ui.key()"))
    return into(child, "pass").until("side_your_turn").tap("a")


def in_a_battle(room):
    return in_solo_battle(room, board=FEATHER_NRF).fire_at(0)


@pytest.mark.parametrize("start", [in_a_battle, in_a_mission, in_the_card_game, in_an_own_game])
def test_after_ten_idle_seconds_an_nrf_has_saved_every_move(room, start):
    child = start(room)
    child.handheld.button("a", False)
    logs = child.app.store.logs
    assert in_flash(child).logs[0].data != logs[0].data
    child.wait(10_000)
    assert [log.data for log in in_flash(child).logs] == [log.data for log in logs]
    writes = child.handheld.flash.writes
    assert child.wait(10_000).handheld.flash.writes == writes


def test_a_note_that_changes_all_by_itself_is_saved_once_after_a_press(room):
    main = """
def run(app, saved):
    for frame in range(99999):
        app.remember(48, frame % 256)
        yield
"""
    files = {"game/tris/main.py": main, "game/tris/game.txt": "name: Tris"}
    child = into(Child(room, board=FEATHER_NRF, files=files))
    writes = child.handheld.flash.writes
    assert child.wait(30_000).handheld.flash.writes == writes + 1


def in_a_puzzle(room, board):
    child = Child(room, board=board).open("puzzles", "hard").until("side_puzzle_tally").tap("a")
    return child.until(lambda: is_in_play(child.glance))


@pytest.mark.parametrize(("board", "moves"), [(FEATHER_NRF, 5), (PICO, 12)])
def test_a_busy_puzzle_is_saved_every_few_moves(room, board, moves):
    child = in_a_puzzle(room, board)
    writes = child.handheld.flash.writes
    child.tap("a " * (2 * moves), then_ms=300)
    assert child.handheld.flash.writes == writes + 2
    assert in_flash(child).notes[PUZZLE_HALF_DONE] == child.app.store.notes[PUZZLE_HALF_DONE]


def watch_erases(child):
    """Returns a list that gains, for each erase, the time since a button went down or up."""
    handheld, room, gaps_ms, touched_ms = child.handheld, child.room, [], 0
    button, write = handheld.button, handheld.flash._write

    def timed_button(name, pressed):
        nonlocal touched_ms
        touched_ms = room.now_ms
        button(name, pressed)

    def timed_write(*arguments):
        erases = sum(handheld.flash.erases)
        write(*arguments)
        if sum(handheld.flash.erases) > erases:
            gaps_ms.append(room.now_ms - touched_ms)

    handheld.button, handheld.flash._write = timed_button, timed_write
    return gaps_ms


def leave_free(child, free_bytes):
    store, flash = child.app.store, child.handheld.flash
    while (used := len(flash.data.rstrip(b"\xff"))) < PAGE_BYTES - free_bytes:
        store.note(15, used.to_bytes(9, "big"))
        store.checkpoint()


@pytest.mark.parametrize("mode", ["naval-cable", "solar-cable", "naval-computer"])
def test_an_rp2_erases_only_straight_after_a_press(room, mode):
    children = pair(room)[:2] if is_linked(mode) else [Child(room)]
    for child, free_bytes in zip(children, (840, 100), strict=False):
        child.until("hint_start").handheld.flash.spend_ms = lambda _: None
        leave_free(child, free_bytes)
    gaps_ms = [watch_erases(child) for child in children]
    rules = "quick" if is_linked(mode) else "paper"
    finish(room, seat_players(mode, [child.handheld for child in children], rules=rules))
    assert all(len(gaps) == 1 and gaps[0] <= 20 for gaps in gaps_ms)


def test_an_esp32_erases_in_a_puzzle_only_straight_after_a_press(room):
    child = in_a_puzzle(room, FEATHER_ESP32)
    gaps_ms = watch_erases(child)
    child.tap("a").wait(70_000).tap("up")
    assert len(gaps_ms) == 1 and gaps_ms[0] <= 20 and in_flash(child).notes[PUZZLE_HALF_DONE]


def test_an_esp32_saves_the_lot_only_at_a_press(room):
    first, second, _ = pair(room, board=FEATHER_ESP32)
    into_placing(first, second)
    first.tap("a").until("say_placing")
    gaps_ms = watch_erases(first)
    second.tap("a")
    first.until(lambda: first.duel).wait(5000)
    assert not gaps_ms
    first.tap("up")
    assert len(gaps_ms) == 1 and in_flash(first).logs[1].whole


@pytest.mark.parametrize(
    ("mode", "notes"), [("naval-cable", TYPICAL_NOTES), ("naval-computer", LARGEST_NOTES)]
)
def test_an_rp2s_page_lasts_for_three_matches_with_the_paper_fleet(room, mode, notes):
    children = pair(room)[:2] if is_linked(mode) else [Child(room)]
    handhelds = [child.handheld for child in children]
    store = open_store(handhelds[0].flash, appends=True)
    for key, value in notes.items():
        store.note(key, value)
    store.checkpoint()
    for seed in range(3):
        finish(room, seat_players(mode, handhelds, seed))
        for child in children:
            child.wait(1000).restart()
    assert handhelds[0].flash.erases == [0]
