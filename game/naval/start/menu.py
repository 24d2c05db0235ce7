"""The choice of opponent, the house rules and the record of wins."""

from __future__ import annotations

from game import ui
from game.naval.fleets import FLEETS
from game.naval.rules import ADMIRAL, ONE_SHOT
from game.naval.setup import Setup, hides_fleet
from game.naval.shuffle import sure_fleet
from game.naval.start.house_rules import (
    chosen_rules,
    describe,
    fleet_name,
    in_limits,
    rules_of,
    turn_names,
)
from game.ui.game_menu import LEVELS, first_menu, show_help
from game.ui.picture_menu import PictureMenu
from lib.note_keys import FLEET, FLEET_HIDDEN, TURN

if False:  # Only for annotations.
    from game.app import App
    from game.naval.rules import Rules
    from lib.hardware import Flow

_MODES = ["cable", "radio", "computer", "pass", "paper"]


def run(app: App) -> Flow[Setup | None]:
    """Returns the Setup of a match to play, or None to leave the game."""
    names = _MODES + ["help", _admiral_item(app), "house_rules", _hidden_item(app), "record"]
    return first_menu(app, app.say("item_naval"), names, lambda app, name: _open(app, name, names))


def _hidden_item(app: App) -> str:
    return "hidden_on" if hides_fleet(app, linked=True) else "hidden_off"


def _admiral_item(app: App) -> str:
    return "admiral_on" if app.recall(TURN) == ADMIRAL else "admiral_off"


def _open(app: App, name: str, names: list[str]) -> Flow[Setup | None]:
    hidden, admiral = names.index(_hidden_item(app)), names.index(_admiral_item(app))
    if name in (names[hidden], names[admiral]):
        yield from _switch(app, name)
    elif name == "house_rules":
        yield from _house_rules(app)
    elif name == "record":
        yield from _record(app)
    else:
        return (yield from _set_up(app, name))
    names[hidden], names[admiral] = _hidden_item(app), _admiral_item(app)
    return None


def _switch(app: App, name: str) -> Flow[None]:
    if name.startswith("hidden"):
        app.remember(FLEET_HIDDEN, int(name == "hidden_off"))
    else:
        app.remember(TURN, ADMIRAL if name == "admiral_off" else ONE_SHOT)
    if app.store.appends:  # Where every write erases, it waits for the match or the way out.
        app.store.checkpoint()
    if name == "admiral_off":
        yield from show_help(app, "game/naval/admiral")


def _set_up(app: App, mode: str) -> Flow[Setup | None]:
    rules = chosen_rules(app)
    if not (yield from _playable(app, rules)):
        return None
    if mode == "paper" and rules.touching:
        yield from ui.notice(app, app.say("say_paper_touching"))
        return None
    if mode == "paper" and rules.turn == ADMIRAL:
        app.texts.add("game/naval", app.language, "battle_texts")
        yield from ui.notice(app, app.say("say_paper_admiral"))
        return None
    level: int | None = 0
    if mode == "computer":
        level = yield from PictureMenu(app, LEVELS).choose(app.say("item_computer"))
    return None if level is None else Setup(_MODES.index(mode), level, rules)


def _playable(app: App, rules: Rules) -> Flow[bool]:
    if not in_limits(rules):
        yield from ui.notice(app, app.say("say_limits"), title=rules.name)
    elif not sure_fleet(rules):
        yield from ui.notice(app, app.say("say_no_fit"), title=rules.name)
    else:
        return True
    return False


def _house_rules(app: App) -> Flow[None]:
    names = [fleet_name(app, rules_of(fleet, 0).name) for fleet in range(len(FLEETS))]
    fleet = yield from ui.menu(app, app.say("title_fleet"), names, app.recall(FLEET) % len(names))
    if fleet is None or not (yield from _playable(app, rules_of(fleet, 0))):
        return
    turns = turn_names(app)
    turn = yield from ui.menu(app, app.say("title_turn"), turns, app.recall(TURN) % len(turns))
    if turn is None:
        return
    body = describe(app, rules_of(fleet, turn))
    if (yield from ui.notice(app, body, "hint_agree", app.say("title_rules"))):
        app.remember(FLEET, fleet)
        app.remember(TURN, turn)
        app.store.checkpoint()


def _record(app: App) -> Flow[None]:
    from game.naval.record import wins_and_matches

    names = ui.items(app, LEVELS + ["friends"])
    lines = [
        app.say("say_record", name, *wins_and_matches(app.store, opponent))
        for opponent, name in enumerate(names)
    ]
    yield from ui.notice(app, "\n".join(lines), title=app.say("item_record"))
