"""The installed game on real CircuitPython, in emulated nRF52840s. Slow: see docs/emulators.md."""

import pytest

from error_screen import sign
from extra_files import edited
from own_games import play_tris_on_firmware
from restart_program import PROGRAM, check_restarts, pictures_until
from sim.autoplay.glance import Glance
from sim.autoplay.modes import seat_players
from sim.autoplay.player import play_until
from sim.nrf.emulator import Emulator, Session, missing
from workshop.bench.drives import make_drive
from workshop.bench.radio import TRIALS, run_trial
from workshop.installer.compiler import own_compiler
from workshop.installer.options import Options

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "CIRCUITPY", Options(language="it", compiler=own_compiler()))


def until(emulator, name, players=(), limit_s=60, boards=all):
    def shown():
        return boards(Glance(board.pages()).shows(name) for board in emulator.boards)

    play_until(shown, players, emulator.run, limit_s)


@pytest.mark.parametrize("trial", TRIALS)
def test_by_radio_there_is_always_room_and_the_screen_lives(drive, trial):
    figures = run_trial(drive, trial, "quick")
    print(figures)
    assert figures["free"] >= 30 * 1024
    assert figures["fit"] >= 200
    assert figures.get("lost_ms", 0) < 500 and figures["play_ms"] < 1000
    assert figures.get("lost", 0) <= 2048
    assert figures.get("erases", 0) <= 8  # Four for each page.


def test_the_example_game_by_radio(drive):
    play_tris_on_firmware(Session, drive, "radio")


def test_an_edited_game_is_checked_and_then_plays_by_radio(drive):
    edits = edited("game/tunes.txt", "\nmiss: A5 F5 D5 A4 . D6", "\nmis: C5\nmiss: do re mi")
    edits |= edited("game/naval/texts_it.txt", "side_ship_1: ", "side_ship_1: Mini\n;")
    for path, text in edits.items():
        (drive / path).write_text(text, "utf-8")
    with Session(drive, drive) as session:
        players = seat_players("naval-radio", session.boards, rules="quick")
        first = session.boards[0]
        play_until(lambda: Glance(first.pages()).reads("usa mai mis"), players, session.run, 40)
        play_until(lambda: all(player.result for player in players), players, session.run, 400)
        assert "void" not in [player.result for player in players]


def test_a_weak_partner_is_found_and_refused_writes_are_made_up(drive):
    with Session(drive, drive) as session:
        session.air.rssi = -95
        players = seat_players("naval-radio", session.boards)
        until(session, "pick_ready", players, boards=any)  # One may be ready a second sooner.
        for board in session.boards:
            board.softdevice.erases_to_fail = 2
        play_until(lambda: all(player.playing for player in players), players, session.run, 30)
        for board in session.boards:
            assert board.softdevice.erases_to_fail == 0
            board.power_cycle()
        until(session, "say_continue")


def test_a_restart_keeps_the_picture_and_nvm_and_frees_the_heap_and_the_radio(drive):
    (drive / "code.py").write_text(PROGRAM)
    with Emulator(drive, drive) as emulator:
        check_restarts(emulator)
        pictures_until("heard", emulator, step_ms=100)


def test_a_run_that_leaves_the_radio_alone_can_restart_after_one_that_used_it(drive):
    (drive / "code.py").write_text(PROGRAM.replace("has_radio()", "has_radio() and runs == 1"))
    with Emulator(drive) as emulator:
        check_restarts(emulator)


def test_a_hard_fault_restarts_it_once_for_each_press(drive):
    with Emulator(drive) as emulator:
        (board,) = emulator.boards
        players = seat_players("naval-computer", emulator.boards)
        for _ in range(2):
            until(emulator, "side_fire", players)
            board.hard_fault()
            until(emulator, "say_continue", limit_s=15)
        assert board.console().count("code.py output") == 3
        board.hard_fault()
        emulator.run(10_000)
        assert "code.py output" not in board.console()
        board.power_cycle()
        until(emulator, "say_continue", limit_s=15)


def test_an_unplugged_cable_is_silent_and_a_shorted_clock_passes(drive):
    with Session(drive) as session:
        (board,) = session.boards
        until(session, "say_silence", seat_players("naval-cable", session.boards))
        board.short_clock(True)
        session.run(2000)
        board.naps.clear()
        session.run(1000)
        assert len(board.naps) > 50
        sent = board.counters()["i2c_bytes"]
        board.short_clock(False)
        session.run(1500)
        assert board.counters()["i2c_bytes"] > sent + 1024
        assert Glance(board.pages()).shows("say_silence")


@pytest.mark.parametrize(
    ("path", "content"),
    [("game/tunes.txt", None), ("hw/boards.py", None), ("hw/boards.py", "SCHEDE = 5")],
)
def test_the_error_screen_names_a_file_that_is_in_no_traceback(drive, path, content):
    (drive / path).unlink()
    if content:
        (drive / path).write_text(content)
    with Emulator(drive) as emulator:
        emulator.run(10_000)
        assert sign(emulator.boards[0].pages())[1].split()[0] == path
