"""A mission's screen. It is apart from duel.py, which must stay in RAM for the result."""

from __future__ import annotations

from game.naval.battle.against_computer import ComputerBattle
from game.naval.rules import GUN
from lib.dice import Dice

if False:  # Only for annotations.
    from collections.abc import Generator

    from game.naval.chart import Chart
    from game.naval.voyage.duel import MissionDuel
    from lib.hardware import Flow


class MissionBattle(ComputerBattle):
    duel: MissionDuel

    def aim(self, chart: Chart, status: str, armed: bool) -> Flow[bool]:
        duel, mission, say = self.duel, self.duel.mission, self.app.say
        if armed and mission.shots:
            status = say("side_voyage_left", mission.shots - duel.moves)
        elif armed and not (duel.admiral and duel.admiral.radars[0].echoes):  # Those say more.
            napping = duel.moves % (mission.naps + 1)
            status = say("side_voyage_nap" if napping else "side_voyage_move", duel.moves + 1)
        return super().aim(chart, status, armed)

    def _think(self) -> Generator[None, None, None]:
        cell = yield from self.duel.habitual_shot(Dice(self.app.handheld.random_bytes(8)))
        if cell is not None:
            self._move = cell, GUN
        yield from super()._think()
