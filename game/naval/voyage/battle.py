"""A mission's battle: we fire first, our moves are counted, and the computer has a habit."""

from __future__ import annotations

from game.naval.battle_computer import ComputerBattle
from game.naval.duel import Duel
from game.naval.rules import GUN, ship_at
from game.naval.voyage.mission import HABITS
from lib.bitboard import DOWN
from lib.dice import Dice

if False:  # Only for annotations.
    from collections.abc import Generator

    from game.naval.chart import Chart
    from game.naval.rules import Ship
    from game.naval.voyage.mission import Mission
    from lib.hardware import Flow
    from lib.log import Log


class MissionDuel(Duel):
    def __init__(self, mission: Mission, fleets: list[list[Ship]], logs: tuple[Log, Log]) -> None:
        super().__init__(mission.rules, fleets, logs)
        self.mission = mission
        self.moves = 0  # Ours, so far. A power is one, like a shot.
        if self.admiral and not mission.admiral:
            self.admiral.stock = [0, mission.sonar, mission.torpedo, mission.raid], [0] * 4
            self.admiral.earning = False

    def stars(self) -> int:
        """A bit each: for winning, for the ships saved, and for being quick."""
        match, mission = self.match, self.mission
        saved = len(match.radars[1].afloat) >= mission.save
        return (match.winner == 0) * (1 + 2 * saved + 4 * (self.moves <= mission.moves))

    def habitual_shot(self, dice: Dice) -> Generator[None, None, int | None]:
        """From the character's radar alone. None leaves the choice to its level."""
        mission, radar, size = self.mission, self.match.radars[1], self.match.rules.size
        copied = self.history[-2] if HABITS[mission.fires] == "copy" else None
        cells = []
        for row in range(size if mission.fires else 0):
            for cell in range(row * DOWN, row * DOWN + size):
                if not radar.marked.has(cell):
                    if cell == copied or mission.suits(mission.fires, cell):
                        cells.append(cell)
                elif mission.level and radar.hits.has(cell) and not ship_at(radar.wrecks, cell):
                    return None  # Above easy, a wounded ship comes first.
            yield
        return cells[dice.below(len(cells))] if cells else None

    def _note(self, shooter: int, cell: int, reply: int, detail: int) -> None:
        super()._note(shooter, cell, reply, detail)
        match, mission = self.match, self.mission
        if shooter == 0 and match.turn == 1:
            self.moves += 1
            if not match.radars[0].afloat:  # A character gets no last shot.
                match.winner = 0
            elif self.moves == mission.shots:
                match.winner = 1
            elif self.moves % (mission.naps + 1):
                match._end_turn()


class MissionBattle(ComputerBattle):
    duel: MissionDuel

    def aim(self, chart: Chart, status: str, armed: bool) -> Flow[bool]:
        duel, limit = self.duel, self.duel.mission.shots
        if armed and limit:
            status = self.app.say("side_voyage_left", limit - duel.moves)
        elif armed and not (duel.admiral and duel.admiral.radars[0].echoes):  # Those say more.
            status = self.app.say("side_voyage_move", duel.moves + 1)
        return super().aim(chart, status, armed)

    def _think(self) -> Generator[None, None, None]:
        cell = yield from self.duel.habitual_shot(Dice(self.app.handheld.random_bytes(8)))
        if cell is not None:
            self._move = cell, GUN
        yield from super()._think()
