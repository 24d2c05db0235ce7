"""A battle against the computer."""

from __future__ import annotations

from game.naval.battle import Battle
from game.naval.computer import choose
from lib.dice import Dice

if False:  # Only for annotations.
    from collections.abc import Generator

    from lib.hardware import Flow


class ComputerBattle(Battle):
    _thought: Generator[None, None, int] | None = None
    _choice = -1

    def their_turn(self) -> Flow[None]:
        """The computer thinks between frames, so the cursor and the menu go on working."""
        dice = Dice(self.app.handheld.random_bytes(8))
        self._thought = choose(self.duel.match.radars[1], self.setup.level, dice)
        self._choice = -1
        while self._choice < 0:
            yield from super().their_turn()
        self._thought = None
        yield from self.fire(self._choice)

    def interrupted(self) -> bool:
        if self._thought is None:
            return False
        self.app.busy = True
        try:
            next(self._thought)
        except StopIteration as done:
            self._choice = done.value
        return self._choice >= 0
