"""Switching off in a battle against the computer, on real CircuitPython."""

import pytest

from sim.autoplay.glance import Glance
from sim.autoplay.modes import seat_players
from sim.autoplay.naval import Radar
from sim.autoplay.player import play_until
from sim.nrf import emulator as nrf
from sim.pico import emulator as pico
from sim.pico.session import Session
from workshop.bench.drives import make_drive
from workshop.installer.compiler import own_compiler
from workshop.installer.options import Options


def on(session, missing):
    return pytest.param(session, marks=pytest.mark.skipif(bool(missing), reason=missing))


@pytest.mark.parametrize(
    "session_type",
    [on(nrf.Session, nrf.missing()), on(Session, pico.missing())],
    ids=["nrf", "pico"],
)
def test_after_ten_idle_seconds_no_shot_is_lost(tmp_path, session_type):
    drive = make_drive(tmp_path / "CIRCUITPY", Options(language="it", compiler=own_compiler()))
    with session_type(drive) as session:
        (board,) = session.boards

        def untried():
            return Radar(Glance(board.pages())).unknown

        def our_turn():
            return Glance(board.pages()).shows("side_fire")

        players = seat_players("naval-computer", [board])
        play_until(lambda: our_turn() and len(untried()) == 97, players, session.run, 90)
        for button in ("up", "down", "left", "right", "a"):
            board.button(button, False)
        session.run(10_000)
        before = untried()
        board.power_cycle()
        play_until(our_turn, seat_players("naval-computer", [board]), session.run, 40)
        assert untried() == before and len(before) == 97
