"""Before the battle: each player here takes the random fleet, reshuffles, or places it by hand."""

from __future__ import annotations

from game import ui
from game.naval.chart import SIDE, Chart, chart_pictures, side
from game.naval.rules import Rules
from game.naval.setup import COMPUTER, PAPER, PASS, Setup, hides_fleet
from game.naval.shuffle import random_fleet, sure_fleet
from game.naval.start.house_rules import describe
from game.pause import Leave, walk_away
from lib.dice import Dice

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.naval.rules import Ship
    from lib.hardware import Flow, Screen


def place_fleets(app: App, setup: Setup) -> Flow[None]:
    """Fills in the fleets, and the salt for a linked one's seal or else who starts."""
    if setup.linked:
        setup.fleets = [(yield from Placing(app, setup.rules).run()), []]
        setup.salt = app.handheld.random_bytes(len(setup.salt))
        return
    if setup.mode != COMPUTER and not setup.fleets[0]:
        body = describe(app, setup.rules)
        if not (yield from ui.notice(app, body, "hint_agree", app.say("title_rules"))):
            raise Leave
    for player in range(2 if setup.mode == PASS else 1):
        if setup.mode == PASS:
            from game.umpire.hand_over import hand_over

            yield from hand_over(app, player + 1, saved=False)
        setup.fleets[player] = yield from Placing(app, setup.rules).run()
    dice = Dice(app.handheld.random_bytes(8))
    if setup.mode == COMPUTER:
        from game.naval.start.computer_fleet import hidden_fleet

        setup.fleets[1] = hidden_fleet(setup.rules, setup.level, dice) or sure_fleet(setup.rules)
    setup.starter = dice.below(2)
    if setup.mode == PAPER:
        starters = ui.items(app, ["by_lot", "we_start", "they_start"])
        while (chosen := (yield from ui.menu(app, app.say("title_starter"), starters))) is None:
            if (yield from ui.ask(app, "ask_leave")):
                raise Leave
        setup.by_lot = not chosen
        if chosen:
            setup.starter = chosen - 1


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
        hidden = hides_fleet(app, app.connection)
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
