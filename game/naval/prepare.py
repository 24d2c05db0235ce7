"""Before the battle: agree on the rules, and put the fleets to sea."""

from __future__ import annotations

from game import ui
from game.naval.fleets import FLEETS
from game.naval.house_rules import TURNS, describe, rules_of
from game.naval.placing import Placing
from game.naval.setup import COMPUTER, GAME, PASS, Setup
from game.naval.shuffle import random_fleet
from game.pause import RADIO, Leave, hand_over
from lib.dice import Dice
from lib.loader import load, unload
from lib.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from game.naval.rules import Rules
    from lib.hardware import Flow


def run(app: App, setup: Setup) -> Flow:
    """Fills in `setup`. A match on this handheld alone is saved here; a linked one, once sealed."""
    dice = Dice(app.handheld.random_bytes(8))
    if setup.mode <= RADIO:
        setup.fleets = [[], []]
        while not setup.fleets[0]:
            yield from _meet(app, setup)
            setup.fleets[0] = yield from _while_linked(app, Placing(app, setup.rules, dice).run())
        setup.salt = app.handheld.random_bytes(len(setup.salt))
        return
    if setup.mode != COMPUTER and not setup.fleets[0]:
        body = describe(app, setup.rules)
        if not (yield from ui.notice(app, body, "hint_agree", app.say("title_rules"))):
            raise Leave
    for player in range(2 if setup.mode == PASS else 1):
        if setup.mode == PASS:
            yield from hand_over(app, app.say("say_player", player + 1), False)
        setup.fleets[player] = yield from Placing(app, setup.rules, dice).run()
    if setup.mode == COMPUTER:
        hidden = load("game.naval.hiding").hide(setup.rules, setup.level, dice)
        unload("game.naval.hiding")
        setup.fleets[1] = hidden or random_fleet(setup.rules, Dice(b"")) or []
    setup.starter = dice.below(2)
    app.store.begin(setup.pack(), (Log(), Log()))


def _while_linked(app: App, placing: Flow) -> Flow:
    """Returns the fleet; or an empty one, after saying that the partner has left."""
    line = app.line
    assert line
    try:
        next(placing)
        while line.link.status not in ("gave_up", "other_match"):
            placing.send((yield))
    except StopIteration as done:
        return done.value
    if not (yield from ui.notice(app, line.trouble())):
        raise Leave
    return []


def _meet(app: App, setup: Setup) -> Flow:
    load("game.line")
    fingerprint = load("game.lobby").fingerprint
    known: dict[bytes, Rules] = {}
    for fleet in range(len(FLEETS)):
        for turn in range(len(TURNS)):
            rules = rules_of(fleet, turn)
            if rules.in_limits():
                known.setdefault(fingerprint(GAME, rules.pack()), rules)
    ours = fingerprint(GAME, setup.rules.pack())
    known.setdefault(ours, setup.rules)

    def describe_known(theirs: bytes) -> str | None:
        return describe(app, known[theirs]) if theirs in known else None

    setup.rules = known[(yield from app.visit("game.lobby", setup.mode, ours, describe_known))]
    if not (app.line and app.line.rematch):
        setup.score = [0, 0]
