"""The astronauts take turns, until all three have gone back to Earth."""

from __future__ import annotations

from game.hand_over import hand_over
from game.matches import pause
from game.solar.computer import choose
from game.solar.flight import Flight
from game.solar.hand import pick_face
from game.sprites import load_sprites
from lib.dice import Dice

if False:  # Only for annotations.
    from game.app import App
    from game.solar.setup import Setup
    from game.solar.table import Table
    from lib.hardware import Flow


def run(app: App, setup: Setup, table: Table, resumed: bool) -> Flow:
    voyage, line = table.voyage, app.line
    assert voyage
    sprites = load_sprites(app.screen, "game/solar", "emblem", "space")
    flight = Flight(app, sprites, table)
    dice = Dice(app.handheld.random_bytes(8))
    told = _already_seen(table, setup) if resumed else 0
    told_home = [resumed and home for home in voyage.home]
    if not told:
        yield from flight.introduce(setup.people)

    def ours() -> bool:
        linked = not line or line.link.status == "up" and not line.link.recovering
        return linked and table.may_speak()

    def news() -> bool:
        return told < len(table.announced) or ours()

    while True:
        if told < len(table.announced):
            told += 1
            if (yield from flight.announce(told - 1)):
                yield from pause(app)
        elif told_home != voyage.home:
            seat = [seat for seat in range(3) if told_home[seat] != voyage.home[seat]][0]
            told_home[seat] = True
            yield from flight.go_home(seat)
        elif voyage.winners:
            break
        elif line and not ours():
            body = app.say("say_their_turn", table.name(voyage.turn, app.language))
            yield from line.await_partner(news, body)
        elif not setup.people[voyage.turn]:
            card, face = choose(voyage.hands[voyage.turn], table.announced, setup.level, dice)
            table.offer(card, face)
        else:
            if sum(setup.people) > 1:
                yield from hand_over(app, table.name(voyage.turn, app.language))
            if picked := (yield from pick_face(app, sprites, table)):
                table.offer(picked[0], picked[1])
        if voyage.turns == setup.players // 2 and not line:
            app.store.checkpoint()  # About half way, for chips that cannot save every offer.
        app.store.keep_ours()
    app.store.checkpoint()


def _already_seen(table: Table, setup: Setup) -> int:
    """The others' offers since our last may have been missed, so those are told again."""
    seen = len(table.offers)
    while seen > max(len(table.offers) - 2, 0) and not setup.people[table.offers[seen - 1] >> 6]:
        seen -= 1
    return seen
