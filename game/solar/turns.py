"""The astronauts take turns, until all three have gone back to Earth."""

from __future__ import annotations

from game.checks.counted_dice import CountedDice
from game.pause import pause
from game.solar.computer import choose
from game.solar.flight import Flight
from game.solar.hand import Hand
from lib.keys import A

if False:  # Only for annotations.
    from game.app import App
    from game.solar.replay import Table
    from game.solar.rules import Voyage
    from game.solar.setup import Setup
    from lib.hardware import Flow, Picture
    from lib.texts import Texts

PLAYER = "game/solar/computer.py"


class Turns:
    def __init__(
        self,
        app: App,
        setup: Setup,
        table: Table,
        resumed: bool,
        cargo: tuple[dict[str, Picture], Texts],
    ) -> None:
        self._app = app
        self._setup = setup
        self._table = table
        self._resumed = resumed
        self._hand = Hand(app, table, *cargo)
        self._flight = Flight(app, cargo[0], table, self._hand.hear)
        if sum(setup.people) > 1:
            import game.umpire.hand_over  # noqa: F401  Only a shared handheld has it in RAM.
        self._dice = CountedDice(app.handheld.random_bytes(8))
        self._told = 0  # How many offers the player has seen.
        self._told_home: list[bool] = []  # Empty until the crew has been introduced.

    def run(self) -> Flow[None]:
        """Play to the end. After a break, it can be called again."""
        app, table, flight = self._app, self._table, self._flight
        voyage = table.voyage
        assert voyage
        if not self._told_home:
            self._told = _already_seen(table, self._setup) if self._resumed else 0
            if not self._told:
                yield from flight.introduce(self._setup.people)
            people = self._setup.people
            self._hand.take_up(people.index(max(people)))
            self._told_home = [self._resumed and home for home in voyage.home]
        self._hand.hear(A)  # Whatever screen came before may have been mashed at.
        while True:
            menu_wanted = False
            if self._told < len(table.announced):
                menu_wanted = yield from flight.announce(self._told)
                self._told += 1
            elif self._told_home != voyage.home:
                seat = [seat for seat in range(3) if self._told_home[seat] != voyage.home[seat]][0]
                menu_wanted = yield from flight.go_home(seat)
                self._told_home[seat] = True
            elif table.over():
                return
            elif table.may_speak():
                yield from self._offer(voyage)
            else:
                yield from self._hand.study(table.name(voyage.turn, app.language), self._has_news)
            if menu_wanted:
                yield from pause(app)
                self._hand.hear(A)

    def _has_news(self) -> bool:
        return self._told < len(self._table.announced) or self._table.may_speak()

    def _offer(self, voyage: Voyage) -> Flow[None]:
        app, setup, table = self._app, self._setup, self._table
        if not setup.people[voyage.turn]:
            table.offer(*next_offer(voyage, table.announced, setup.level, self._dice))
            return
        shared = sum(setup.people) > 1
        if shared:
            from game.umpire.hand_over import hand_over

            yield from hand_over(app, table.name(voyage.turn, app.language))
            self._hand.take_up(voyage.turn)
        if picked := (yield from self._hand.pick(shared)):
            table.offer(*picked)


def next_offer(
    voyage: Voyage, announced: bytearray, level: int, dice: CountedDice
) -> tuple[int, int]:
    """Like choose(), which a child may have edited: nonsense raises a slip."""
    hand = voyage.hands[voyage.turn]
    dice.path, dice.rolls = PLAYER, 0
    offer = choose(hand, announced, level, dice)
    try:
        if isinstance(offer, (tuple, list)) and voyage.may_offer(*offer):
            return offer
    except TypeError:  # It is no pair of whole numbers.
        pass
    from game.checks.computer_answers import wrong_offer

    raise wrong_offer(PLAYER, offer, len(hand) // 2)


def _already_seen(table: Table, setup: Setup) -> int:
    """The others' offers since our last may have been missed, so those are told again."""
    seen = len(table.offers)
    while seen > max(len(table.offers) - 2, 0) and not setup.people[table.offers[seen - 1] >> 6]:
        seen -= 1
    return seen
