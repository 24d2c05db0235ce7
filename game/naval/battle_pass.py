"""Two players with one handheld, passing it to and fro."""

from __future__ import annotations

from game.naval.battle import Battle
from game.naval.duel import Duel
from game.naval.view import View
from game.pause import hand_over

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from game.naval.setup import Setup
    from lib.hardware import Flow


def run(app: App, setup: Setup, saved: bytes | None) -> Flow:
    battle = PassBattle(app, Duel(setup.rules, setup.fleets, app.store.logs, setup.starter))
    yield from battle.begin(bool(saved))
    if not battle.duel.over():
        yield from battle.their_turn()
    return (yield from battle.run())


class PassBattle(Battle):
    def __init__(self, app: App, duel: Duel) -> None:
        super().__init__(app, duel)
        self.views = (self.view, View(app, self.sprites, duel, 1))

    def who_starts(self) -> str:
        return self.app.say("wide_player_starts", self.duel.match.starter + 1)

    def catch_up(self) -> Flow:
        for view in self.views:
            self.view = view
            yield from super().catch_up()

    def their_turn(self) -> Flow:
        """Nothing of the next player's is drawn until they have pressed A behind the cover."""
        player = self.duel.match.turn
        yield from hand_over(self.app, self.app.say("say_player", player + 1))
        self.view = self.views[player]
        self.showing = None
