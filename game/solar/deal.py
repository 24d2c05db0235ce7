"""Before the first turn: the deal is made or awaited, and each player takes a seat."""

from __future__ import annotations

from game import ui
from game.home.class_list import in_use, shortened
from game.pause import pause
from game.solar.deck import hands_of, shuffled_deck
from game.solar.replay import CARDS, NAME, START, Replay
from game.solar.setup import MOST, ONE_HANDHELD, Setup
from lib.dice import Dice
from lib.keys import B
from lib.lines import lines_of

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from lib.hardware import Flow


def deal(app: App, setup: Setup, replay: Replay) -> Flow[None]:
    """Deal, or wait for the partner to; then take our seat."""
    while not replay.match:
        if replay.may_speak():
            yield from ui.page(app, "", app.say("say_dealing"), "")
            yield from _say_the_deal(app, setup, replay)
            yield from ui.work(app, replay.update)
        else:
            body = app.say("say_dealing")
            yield from _wait_for(app, lambda: replay.match or replay.may_speak(), body)
    if setup.linked:
        guest_seat = max(replay.guest_seat, 0)
        setup.seat = guest_seat if replay.dealer else 1 - guest_seat
        setup.people = [int(seat == setup.seat) for seat in range(3)]


def _wait_for(app: App, ready: Callable[[], object], body: str) -> Flow[None]:
    """Show `body` until `ready` says yes. B opens the menu."""
    while not ready():
        yield from ui.page(app, "", body, app.say("hint_menu"))
        if (yield from ui.unless(ready, ui.key(B))):
            yield from pause(app)
    app.wake()


def _names(setup: Setup, names: list[str]) -> list[str]:
    """The astronauts first. Should the class list have changed, planets fill the gaps."""
    if len(names) != setup.players:
        lines = [line for line in lines_of("game/solar/names.txt") if line.strip()]
        names = ["\t".join([shortened(n, 15) for n in line.split("/")[:2]]) for line in lines]
        return (names + [str(number + 1) for number in range(len(names), MOST)])[: setup.players]
    picks = list(setup.picks)
    if setup.seat:  # The dealer picked themself first, but sits second.
        picks[0], picks[1] = picks[1], picks[0]
    return [names[at] for at in picks + [at for at in range(len(names)) if at not in picks]]


def _say_the_deal(app: App, setup: Setup, replay: Replay) -> Flow[None]:
    """Add to our log whatever it still lacks of the deal."""
    deck = shuffled_deck(setup.players, Dice(setup.seed))
    hands = hands_of(deck)
    yield
    messages = [bytes((NAME,)) + name.encode() for name in _names(setup, in_use(app.store))]
    messages += [bytes((CARDS,)) + cards for cards in hands + [deck[3 * len(hands[0]) :]]]
    guest_seat = 2 if setup.mode == ONE_HANDHELD else 1 - setup.seat
    messages.append(bytes((START, setup.starter, guest_seat)))
    for message in messages[replay.dealt :]:
        replay.readers[0].log.say(message)
    app.store.keep()
