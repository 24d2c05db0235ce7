"""Two players with one handheld, passing it to and fro."""

from __future__ import annotations

from game import ui
from game.naval.battle import Battle
from game.umpire.hand_over import hand_over

if False:  # Only for annotations.
    from game.app import App
    from game.naval.rules.duel import Duel
    from game.naval.setup import Setup
    from lib.hardware import Flow, Picture

_AIMING_MS = 800  # After this long without an arrow, a player has stopped aiming.


class PassBattle(Battle):
    def __init__(self, app: App, setup: Setup, duel: Duel, sprites: dict[str, Picture]) -> None:
        super().__init__(app, setup, duel, sprites)
        self.views = (self.view, type(self.view)(app, self.sprites, duel, 1))
        for view in self.views:
            view.shared = view.hidden

    def run(self) -> Flow[None]:
        if not self.duel.over():
            yield from self.their_turn()
        yield from super().run()

    def catch_up(self) -> Flow[None]:
        for view in self.views:
            self.view = view
            yield from super().catch_up()

    def their_turn(self) -> Flow[None]:
        """Nothing secret of the next player's is drawn until they have pressed A behind a cover."""
        player, aimed_at = self.duel.match.turn, self.view.cursor
        yield from self.meanwhile(self.view.scene.linger())
        while self.view.hidden and aimed_at != self.view.cursor:  # Or they would fire for the next.
            aimed_at = self.view.cursor
            yield from self.meanwhile(ui.wait(self.app, _AIMING_MS))
        self.view = self.views[player]
        self.showing = None
        if self.view.hidden:  # There is nothing to cover, and both have watched the last shots.
            first = self.view.seen
            while self.view.seen < self.duel.shots():
                self.view.add_shot()
                yield from self.meanwhile(ui.breathe(self.app))
            if self.duel.admiral:
                yield from self.meanwhile(self.view.show_chart(self.view.radar))
                self.showing = self.view.radar
                yield from self.meanwhile(self.view.show_gains(first))
        else:
            yield from hand_over(self.app, player + 1)

    def before_peek(self) -> Flow[None]:
        if self.view.hidden:  # The B may be the other player's, who is still looking.
            self.showing = None
            yield from hand_over(self.app, self.view.player + 1)
