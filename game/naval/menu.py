"""The choice of opponent, the house rules and the record of wins."""

from __future__ import annotations

import struct

from game import ui
from game.naval.fleets import FLEETS
from game.naval.house_rules import TURNS, chosen_rules, describe, fleet_name, rules_of
from game.naval.rules import Rules
from game.naval.setup import FLEET, RECORD, TURN, Setup
from game.naval.shuffle import random_fleet
from game.pause import may_begin
from lib.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from lib.hardware import Flow

_MODES = ["cable", "radio", "computer", "pass", "paper"]
_LEVELS = ["easy", "medium", "hard"]


def run(app: App) -> Flow:
    """Returns the Setup of a match to play, or None to leave the game."""
    names = _MODES + ["help", "house_rules", "record"]
    if not app.handheld.has_radio():
        names.remove("radio")
    chosen = 0
    while True:
        chosen = yield from ui.menu(app, app.say("item_naval"), ui.items(app, names), chosen)
        if chosen is None:
            return None
        name = names[chosen]
        if name == "help":
            yield from app.visit("game.help")
        elif name == "house_rules":
            yield from _house_rules(app)
        elif name == "record":
            yield from _record(app)
        elif setup := (yield from _choose_match(app, name)):
            return setup


def _choose_match(app: App, mode: str) -> Flow:
    rules = chosen_rules(app)
    if not (yield from _playable(app, rules)):
        return None
    if mode == "paper" and rules.touching:
        yield from ui.notice(app, app.say("say_paper_touching"))
        return None
    level = 0
    if mode == "computer":
        level = yield from ui.menu(app, app.say("item_computer"), ui.items(app, _LEVELS))
    if level is None or not (yield from may_begin(app)):
        return None
    return Setup(_MODES.index(mode), level, rules)


def _playable(app: App, rules: Rules) -> Flow:
    if not rules.in_limits():
        yield from ui.notice(app, app.say("say_limits"), title=rules.name)
    elif not random_fleet(rules, Dice(b"")):
        yield from ui.notice(app, app.say("say_no_fit"), title=rules.name)
    else:
        return True
    return False


def _house_rules(app: App) -> Flow:
    names = [fleet_name(app, fleet[0]) for fleet in FLEETS]
    fleet = yield from ui.menu(app, app.say("title_fleet"), names, app.recall(FLEET) % len(names))
    if fleet is None or not (yield from _playable(app, rules_of(fleet, 0))):
        return
    turns = ui.items(app, list(TURNS))
    turn = yield from ui.menu(app, app.say("title_turn"), turns, app.recall(TURN) % len(turns))
    if turn is None:
        return
    body = describe(app, rules_of(fleet, turn))
    if (yield from ui.notice(app, body, "hint_agree", app.say("title_rules"))):
        app.remember(FLEET, fleet)
        app.remember(TURN, turn)
        app.store.checkpoint()


def _record(app: App) -> Flow:
    counts = struct.unpack_from("<8H", app.store.notes.get(RECORD, bytes(16)))
    names = ui.items(app, _LEVELS + ["friends"])
    lines = [
        app.say("say_record", names[at], counts[2 * at], counts[2 * at + 1]) for at in range(4)
    ]
    yield from ui.notice(app, "\n".join(lines), title=app.say("item_record"))
