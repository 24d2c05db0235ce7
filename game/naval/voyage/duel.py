"""A mission's rules: we fire first, our moves are counted, and the character has habits."""

from __future__ import annotations

from game.naval.rules import ship_at
from game.naval.rules.duel import Duel
from game.naval.voyage.mission import HABITS, stars_for
from lib.bitboard import DOWN

if False:  # Only for annotations.
    from collections.abc import Generator

    from game.naval.rules import Ship
    from game.naval.voyage.mission import Mission
    from lib.dice import Dice
    from lib.log import Log


class MissionDuel(Duel):
    def __init__(self, mission: Mission, fleets: list[list[Ship]], logs: tuple[Log, Log]) -> None:
        super().__init__(mission.rules, fleets, logs)
        self.mission = mission
        self.moves = 0  # Ours. A power is one, like a shot.
        if self.admiral:
            both = self.admiral.earning = mission.admiral > 0  # That rule gives each a sonar.
            ours = [0, mission.sonar + both, mission.torpedo, mission.raid]
            self.admiral.stock = ours, [0, int(both), 0, 0]

    def stars(self) -> int:
        match, mission = self.match, self.mission
        saved = len(match.radars[1].afloat) >= mission.save
        return stars_for(saved, self.moves <= mission.moves) if match.winner == 0 else 0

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
