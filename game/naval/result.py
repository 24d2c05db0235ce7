"""The end of a match: the enemy fleet, whether it checked out, and the score."""

from __future__ import annotations

from game import ui
from game.naval.chart import SIDE, SIDE_WIDTH, Chart, side
from game.naval.record import FRIENDS, count_match
from game.naval.rules import DRAW, MISS, SUNK, ship_at
from game.naval.setup import COMPUTER, PASS, Setup
from lib.loader import borrow

if False:  # Only for annotations.
    from game.app import App
    from game.naval.duel import Duel
    from lib.hardware import Flow, Picture


def run(app: App, setup: Setup, duel: Duel, sprites: dict[str, Picture] | None = None) -> Flow:
    """True for a rematch. The battle's `sprites` save reading them again."""
    if app.line:
        yield from app.visit("game.naval.fair_play", app.line, duel)
    winner = None if duel.foul else duel.match.winner
    _count(app, setup, winner)
    app.store.finish()
    yield from ui.breathe(app)
    app.wake()
    fault = duel.foul or ("no_reveal" if setup.linked and not duel.fleets[1] else "")
    if fault == "no_reveal" and app.line and app.line.forfeited():
        fault = "gave_up"
    if fault:
        yield from ui.announce(app, app.say("say_" + fault))
    # When two share the handheld, show the loser's radar: it has the ships that got away.
    player = int(setup.mode == PASS and winner == 0)
    sprites = sprites or borrow("game.sprites").load_sprites(app.screen, "game/naval", "cell")
    yield from _draw_chart(app, sprites, duel, player)
    if winner is None or winner == DRAW:
        outcome = "void" if winner is None else "draw"
    else:
        outcome = "player" if setup.mode == PASS else "loss" if winner else "win"
    screen = app.screen
    screen.text(app.say("big_" + outcome, (winner or 0) + 1), SIDE, 0, SIDE_WIDTH, True, True)
    shots, percents = zip(_accuracy(duel, 0), _accuracy(duel, 1))
    if setup.mode == PASS:
        side(screen, app.say("side_aim_both", *(shots + percents)), 2, 2)
    else:
        side(screen, app.say("side_aim", shots[0], percents[0]), 2, 2)
    side(screen, app.say("side_score", setup.score[0], setup.score[1]), 4)
    if setup.linked:
        side(screen, app.say("side_unchecked" if fault else "side_checked"), 5, 2)
    side(screen, app.say("side_rematch"), 7)
    ui.appear(app)
    app.tunes.play({"player": "win", "void": "no"}.get(outcome, outcome))
    yield from ui.calm(app)
    return (yield from ui.answer())


def _count(app: App, setup: Setup, winner: int | None) -> None:
    if winner is None:
        return
    if winner != DRAW:
        setup.score[winner] = min(setup.score[winner] + 1, 99)
    if setup.mode != PASS:
        count_match(app.store, setup.level if setup.mode == COMPUTER else FRIENDS, winner == 0)


def _draw_chart(app: App, sprites: dict[str, Picture], duel: Duel, player: int) -> Flow:
    chart = Chart(app.screen, sprites, duel.match.rules)
    for ship in duel.fleets[1 - player]:
        chart.add_ship(ship)
    for number in range(duel.shots()):
        shooter, cell, reply = duel.shot(number)
        if shooter == player:
            wreck = ship_at(duel.match.radars[player].wrecks, cell) if reply == SUNK else None
            chart.add_shot(cell, reply, wreck)
    app.screen.fill(0, 0, 128, 64, 0)
    chart.show()
    yield from ui.breathe(app)


def _accuracy(duel: Duel, player: int) -> tuple[int, int]:
    """How many shots a player fired, and what percentage of them hit."""
    shots = hits = 0
    for number in range(duel.shots()):
        shooter, _, reply = duel.shot(number)
        shots += shooter == player
        hits += shooter == player and reply != MISS
    return shots, (100 * hits + shots // 2) // max(shots, 1)
