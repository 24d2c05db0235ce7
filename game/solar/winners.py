"""Who won, and the planet that they get to name."""

from __future__ import annotations

from game import ui
from game.captain import nickname
from game.captain.keyboard import type_name
from game.solar.hall import add_planet
from game.sprites import load_sprites

if False:  # Only for annotations.
    from game.app import App
    from game.solar.replay import Replay
    from game.solar.setup import Setup
    from lib.hardware import Flow

_LONGEST_NAME = 10


def honour(app: App, setup: Setup, replay: Replay) -> Flow[None]:
    match = replay.match
    assert match and match.winners
    sprites = load_sprites(app.screen, "game/solar", "emblem")
    ours = [seat for seat in match.winners if setup.people[seat]]
    title = app.say("title_winner" if len(match.winners) == 1 else "title_winners")
    yield from ui.page(app, title, "", app.say("hint_name" if ours else "hint_ok"))
    for seat in range(3):
        y = 11 + 15 * seat
        app.screen.stamp(sprites["emblem_" + str(seat + 1)], 0, y - 2)
        end = app.screen.text(replay.name(seat, app.language), 15, y, 80)
        you = app.say("say_you")
        if setup.people[seat] and sum(setup.people) == 1 and end + app.screen.width_of(you) < 92:
            app.screen.text(you, end + 3, y, 92 - end)
        app.screen.text(str(len(match.hands[seat]) // 2), 98, y, 10)
        if seat in match.winners:
            app.screen.stamp(sprites["emblem_cup"], 114, y - 2)
    app.tunes.play("win" if ours else "loss")
    yield from ui.calm(app)
    yield from ui.answer(app)
    # Where friends share the handheld, nothing tells which of them is its captain.
    captain = nickname(app.store) if sum(setup.people) == 1 else ""
    for seat in ours:
        winner = captain or replay.name(seat, app.language)
        if planet := (yield from _name_planet(app, winner)):
            add_planet(app.store, planet, winner)


def _name_planet(app: App, winner: str) -> Flow[str]:
    """Empty only if the winner says that they want none."""
    question = app.say("say_name_it")
    while not (planet := (yield from type_name(app, winner, question, _LONGEST_NAME))):
        app.texts.add("game/solar", app.language, "map_texts")
        if (yield from ui.ask(app, "ask_no_planet")):
            break
    return planet
