"""The one state machine that every mode plays through: a shot, its reply, whose turn is next.

It knows only what both players know. Fleets stay outside, and give replies through reply_to().
"""

from __future__ import annotations

from game.naval.rules import (
    AGAIN,
    DRAW,
    FIRST,
    HIT,
    LENGTH,
    MISS,
    SALVO,
    SUNK,
    Rules,
    cells_of,
    last_cell,
    ship_at,
)
from lib.bitboard import Bitboard

if False:  # Only for annotations.
    from game.naval.rules import Ship


class Radar:
    """What one player has learnt about the other's fleet."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.marked = Bitboard(rules.size)  # Fired at, or dotted beside a wreck.
        self.hits = Bitboard(rules.size)
        self.wrecks: list[Ship] = []
        self.afloat = list(rules.lengths)  # Longest first.
        for cell in rules.islands:
            self.marked.add(cell)

    def record(self, cell: int, reply: int, wreck: Ship | None = None) -> None:
        self.marked.add(cell)
        if reply != MISS:
            self.hits.add(cell)
        if wreck:
            self.wrecks.append(wreck)
            self.afloat.remove(wreck[LENGTH])
            if not self.rules.touching:
                self.marked.add_box(wreck[FIRST], last_cell(wreck), margin=1)

    def could_sink(self, cell: int, ship: Ship) -> bool:
        """Whether a shot at `cell` can have been the end of `ship`."""
        if not (self.rules.holds(ship) and ship[LENGTH] in self.afloat and ship_at([ship], cell)):
            return False
        for part in cells_of(ship):
            if part != cell and (ship_at(self.wrecks, part) or not self.hits.has(part)):
                return False
        return True


def reply_to(fleet: list[Ship], radar: Radar, cell: int) -> tuple[int, Ship | None]:
    """The true reply to a shot from the player who holds `radar`, and the ship if it sinks."""
    ship = ship_at(fleet, cell)
    if ship is None or radar.hits.has(cell):  # A repeated call is a wasted shot.
        return MISS, None
    for part in cells_of(ship):
        if part != cell and not radar.hits.has(part):
            return HIT, None
    return SUNK, ship


class Match:
    """admiral/powers.py adds the powers."""

    power = 0  # The one whose reply is awaited, if any.

    def __init__(self, rules: Rules, starter: int) -> None:
        self.rules = rules
        self.starter = starter
        self.radars = (Radar(rules), Radar(rules))
        self.turn = starter
        self.target: int | None = None  # The shot that awaits its reply.
        self.winner: int | None = None
        self._begin_round()

    def last_turn(self) -> bool:
        """Whether the starter has finished, and the other is firing for a draw."""
        return self.winner is None and not self.radars[self.starter].afloat

    def sure_winner(self, shots: int = 0) -> int | None:
        """The winner, also while a last turn is left that has too few `shots` to draw."""
        if self.last_turn() and self.rules.turn != AGAIN:
            hits = sum([bin(row).count("1") for row in self.radars[1 - self.starter].hits.rows])
            if sum(self.rules.lengths) - hits > (shots or self.shots_left):
                return self.starter
        return self.winner

    def may_fire(self, cell: int) -> bool:
        return (
            self.winner is None
            and self.target is None
            and self.rules.on_grid(cell)
            and (
                self.rules.repeats and self.turn == 1 or not self.radars[self.turn].marked.has(cell)
            )
        )

    def fire(self, cell: int) -> None:
        if not self.may_fire(cell):
            raise ValueError("that cell cannot be fired at now")
        self.target = cell

    def answer(self, reply: int, wreck: Ship | None = None) -> None:
        if self.target is None:
            raise ValueError("there is no shot to answer")
        radar = self.radars[self.turn]
        radar.record(self.target, reply, wreck)
        self.target = None
        if reply == MISS or self.rules.turn != AGAIN:
            self.shots_left -= 1
        if self.shots_left == 0 or not radar.afloat:
            self._end_turn()

    def _begin_round(self) -> None:
        self.turn = self.starter
        self.shots_left = self._salvo(self.starter)
        # Counted now: a ship sunk during this round still gets to fire back.
        self._answering_shots = self._salvo(1 - self.starter)

    def _salvo(self, player: int) -> int:
        return len(self.radars[1 - player].afloat) if self.rules.turn == SALVO else 1

    def _end_turn(self) -> None:
        second = 1 - self.starter
        if self.turn == self.starter:
            self.turn = second
            self.shots_left = self._answering_shots
        elif not self.radars[self.starter].afloat:
            self.winner = self.starter if self.radars[second].afloat else DRAW
        elif not self.radars[second].afloat:
            self.winner = second
        else:
            self._begin_round()
