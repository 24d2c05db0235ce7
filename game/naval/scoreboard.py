"""The end of a match: the enemy fleet, whether it checked out, and the score."""

from __future__ import annotations

from game import ui
from game.naval.chart import Chart, side
from game.naval.pictures import chart_pictures
from game.naval.rules import MISS, SUNK, ship_at
from game.naval.setup import PASS, Setup
from game.outcome import show_outcome

if False:  # Only for annotations.
    from game.app import App
    from game.naval.duel import Duel
    from lib.hardware import Flow, Picture


def show_scoreboard(app: App, setup: Setup, duel: Duel, winner: int | None) -> Flow[None]:
    screen, shared = app.screen, setup.mode == PASS
    cells = chart_pictures(screen)
    # When two share the handheld, show the loser's radar: it has the ships that got away.
    yield from _draw_chart(app, cells, duel, player=int(shared and winner == 0))
    shots, percents = zip(_accuracy(duel, 0), _accuracy(duel, 1))
    if shared:
        side(screen, app.say("side_aim_both", *(shots + percents)), row=2, rows=2)
    else:
        side(screen, app.say("side_aim", shots[0], percents[0]), row=2, rows=2)
    side(screen, app.say("side_score", *setup.score), row=4)
    if setup.linked:
        checked = duel.fleets[1] and not duel.foul
        side(screen, app.say("side_checked" if checked else "side_unchecked"), row=5, rows=2)
    side(screen, app.say("side_rematch"), row=7)
    show_outcome(app, winner, shared)
    ui.appear(app)


def _draw_chart(app: App, sprites: dict[str, Picture], duel: Duel, player: int) -> Flow[None]:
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
