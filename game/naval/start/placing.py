"""Putting a fleet to sea: take the random one, reshuffle, or place it ship by ship."""

from __future__ import annotations

from game import ui
from game.naval.chart import SIDE, Chart, side
from game.naval.pictures import chart_pictures
from game.naval.rules import Rules
from game.naval.setup import HIDDEN
from game.naval.shuffle import random_fleet, sure_fleet
from game.pause import Leave, walk_away
from lib.dice import Dice

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.naval.rules import Ship
    from lib.hardware import Flow, Screen


def run(app: App, rules: Rules) -> Flow[list[Ship]]:
    """Returns the fleet; or an empty one, after saying that a linked partner has left."""
    fleet: list[Ship] = []

    def place() -> Flow[None]:
        fleet.extend((yield from Placing(app, rules).run()))

    line = app.line
    yield from ui.unless(lambda: line and line.deserted(), place())
    if line and not fleet and not (yield from ui.notice(app, line.trouble())):
        raise Leave
    return fleet


class Placing:
    scenery: Callable[[Screen, Chart], None] | None = None  # Draws the voyage's islands.

    def __init__(self, app: App, rules: Rules) -> None:
        self._app = app
        self._rules = rules
        self._dice = Dice(app.handheld.random_bytes(8))
        self._sprites = chart_pictures(app.screen)
        app.texts.add("game/naval", app.language, "battle_texts")

    def run(self) -> Flow[list[Ship]]:
        """Returns the fleet."""
        app = self._app
        fleet = random_fleet(self._rules, self._dice) or sure_fleet(self._rules)
        chosen: int | None = 0
        hidden = app.recall(HIDDEN) == 1
        while True:
            self._draw([] if hidden else fleet)
            side(app.screen, app.say("side_hidden" if hidden else "side_your_fleet"), row=0, rows=2)
            side(app.screen, app.say("side_choose"), row=7)
            names = ("ready", "look") if hidden else ("ready", "shuffle", "by_hand")
            items = [app.say("pick_" + name) for name in names]
            chosen = yield from ui.choose(app, items, chosen or 0, x=SIDE, row=3)
            if chosen == 0 and fleet:
                return fleet
            if chosen == 1 and hidden:
                hidden, chosen = False, 0
            elif chosen == 1:
                app.tunes.play("place")
                fleet = random_fleet(self._rules, self._dice) or fleet
            elif chosen == 2:
                from game.naval.start.by_hand import ByHand

                hand = ByHand(app, self._rules, self._dice, self._sprites["cell_hit"], self._draw)
                fleet = (yield from hand.run()) or fleet
                chosen = 0
            elif (yield from ui.ask(app, "ask_leave")):
                raise walk_away(app)

    def _draw(self, ships: list[Ship]) -> Chart:
        chart = Chart(self._app.screen, self._sprites, self._rules, sea="cell_sea")
        if self.scenery:
            self.scenery(self._app.screen, chart)
        for ship in ships:
            chart.add_ship(ship)
        self._app.screen.fill(0, 0, 128, 64, 0)
        chart.show()
        return chart
