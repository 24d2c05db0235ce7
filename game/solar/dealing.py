"""Who the players are, and the deal."""

from __future__ import annotations

from game.home.class_list import in_use, shortened
from game.solar.deck import MOST, hands_of, shuffled_deck
from game.solar.replay import CARDS, NAME, START, Table
from game.solar.setup import ONE_HANDHELD, Setup
from lib.dice import Dice
from lib.entries import lines_of

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow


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


def run(app: App, setup: Setup, table: Table) -> Flow[None]:
    """Add to our log whatever it still lacks of the deal."""
    deck = shuffled_deck(setup.players, Dice(setup.seed))
    hands = hands_of(deck)
    yield
    messages = [bytes((NAME,)) + name.encode() for name in _names(setup, in_use(app.store))]
    messages += [bytes((CARDS,)) + cards for cards in hands + [deck[3 * len(hands[0]) :]]]
    guest_seat = 2 if setup.mode == ONE_HANDHELD else 1 - setup.seat
    messages.append(bytes((START, setup.starter, guest_seat)))
    for message in messages[table.dealt :]:
        table.readers[0].log.say(message)
    app.store.keep()
