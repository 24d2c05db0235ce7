"""Before the battle: the fleets of whoever plays on this handheld are put to sea."""

from __future__ import annotations

from game import ui
from game.naval.setup import COMPUTER, PAPER, PASS, Setup
from game.naval.shuffle import sure_fleet
from game.naval.start.placing import Placing
from game.pause import Leave
from lib.dice import Dice

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow


def put_to_sea(app: App, setup: Setup) -> Flow[None]:
    """Fills in the fleets, and the salt for a linked one's seal or else who starts."""
    if setup.linked:
        setup.fleets = [(yield from Placing(app, setup.rules).run()), []]
        setup.salt = app.handheld.random_bytes(len(setup.salt))
        return
    if setup.mode != COMPUTER and not setup.fleets[0]:
        from game.naval.start.house_rules import describe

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
