"""A battle against the computer."""

from __future__ import annotations

from game.naval.battle import Battle
from game.naval.computer import choose
from game.naval.duel import Duel
from lib.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from game.app import App
    from game.naval.setup import Setup
    from lib.hardware import Flow


def run(app: App, setup: Setup, saved: bytes | None) -> Flow:
    battle = ComputerBattle(app, setup)
    yield from battle.begin(bool(saved))
    return (yield from battle.run())


class ComputerBattle(Battle):
    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, Duel(setup.rules, setup.fleets, app.store.logs, setup.starter))
        self._level = setup.level
        self._dice = Dice(app.handheld.random_bytes(8))
        self._thought: Generator[None, None, int] | None = None
        self._choice = -1

    def their_turn(self) -> Flow:
        """The computer thinks between frames, so the cursor and the menu go on working."""
        self._thought = choose(self.duel.match.radars[1], self._level, self._dice)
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
