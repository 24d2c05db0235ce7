"""The installed game on real CircuitPython, in emulated Picos. Slow: see docs/benchmarks.md."""

import pytest

from sim.autoplay.modes import MODES, is_linked, seat_players
from sim.autoplay.player import play_until
from sim.glance import Glance
from sim.pico.emulator import missing
from sim.pico.session import Session, make_drive

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "CIRCUITPY")


@pytest.mark.parametrize("mode", [mode for mode in MODES if "radio" not in mode])
def test_a_whole_match(drive, mode):
    with Session(*[drive] * (1 + is_linked(mode))) as session:
        players = seat_players(mode, session.picos, rules="quick")
        session.run(3000)  # By now, firmware has written its own files.
        erases = session.picos[0].counters()["sector_erases"]
        play_until(lambda: all(player.result for player in players), players, session.run, 400)
        assert "void" not in [player.result for player in players]
        assert session.picos[0].counters()["sector_erases"] - erases <= 1


def test_a_match_survives_a_pulled_cable_and_power_cuts(drive):
    with Session(drive, drive) as session:
        picos = session.picos
        players = seat_players("naval-cable", picos, rules="quick", turn="again")

        def until(name, *watched, playing=players):
            def showing():
                return any(Glance(pico.pages()).shows(name) for pico in watched)

            play_until(showing, playing, session.run, 90)

        def fleet_at_next_turn(pico):
            until("side_your_turn", pico, playing=[p for p in players if p.held is not pico])
            session.run(300)
            return [Glance(pico.pages()).row(row, 96) for row in (0, 3, 4, 5, 6)]

        until("big_hit", *picos)
        session.cable(False)
        for pico in picos:
            until("say_silence", pico)
        session.cable(True)
        for cut in (picos[:1], picos):
            until("big_miss", *picos)
            session.run(1500)
            before = fleet_at_next_turn(picos[0])
            for pico in cut:
                pico.power_cycle()
            for pico in cut:
                until("say_continue", pico, playing=[])
            session.run(200)
            for pressed in (True, False):
                for pico in cut:
                    pico.button("a", pressed)
                session.run(50)
            assert fleet_at_next_turn(picos[0]) == before
        play_until(lambda: all(player.result for player in players), players, session.run, 200)
        assert sorted(player.result for player in players) in (["loss", "win"], ["draw", "draw"])
        assert all(Glance(pico.pages()).shows("side_checked") for pico in picos)
