"""Before the battle: agree on the rules, and put the fleets to sea."""

from __future__ import annotations

from game import ui
from game.hand_over import hand_over
from game.matches import Leave
from game.naval.header import pack_setup
from game.naval.house_rules import describe
from game.naval.setup import COMPUTER, PASS, Setup
from lib.dice import Dice
from lib.loader import load
from lib.log import Log

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow


def run(app: App, setup: Setup) -> Flow:
    """Fills in `setup`. A match on this handheld alone is saved here; a linked one, once sealed."""
    if setup.linked:
        setup.fleets = [[], []]
        while not setup.fleets[0]:
            yield from app.visit("game.naval.meeting", setup)
            setup.fleets[0] = yield from app.visit("game.naval.placing", setup.rules)
        setup.salt = app.handheld.random_bytes(len(setup.salt))
        return
    if setup.mode != COMPUTER and not setup.fleets[0]:
        body = describe(app, setup.rules)
        if not (yield from ui.notice(app, body, "hint_agree", app.say("title_rules"))):
            raise Leave
    for player in range(2 if setup.mode == PASS else 1):
        if setup.mode == PASS:
            yield from hand_over(app, app.say("say_player", player + 1), False)
        setup.fleets[player] = yield from app.visit("game.naval.placing", setup.rules)
    dice = Dice(app.handheld.random_bytes(8))
    if setup.mode == COMPUTER:
        hidden = load("game.naval.hiding").hide(setup.rules, setup.level, dice)
        setup.fleets[1] = hidden or load("game.naval.shuffle").sure_fleet(setup.rules)
    setup.starter = dice.below(2)
    app.store.begin(pack_setup(setup), (Log(), Log()))
