"""The Admiral rule: a turn may be spent on a power, and every ship lost earns one.

A torpedo and an air raid are runs of ordinary shots, each with its ordinary reply.
"""

from __future__ import annotations

from game.naval.rules import ECHO, GUN, LENGTH, MISS, ship_at
from game.naval.rules.match import Match, Radar
from lib.bitboard import ACROSS, DOWN, cell_at, row_of

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.naval.rules import Rules, Ship

    Note = Callable[[int, int, int, int], None]  # Adds a player, cell, reply and count to history.

COUNT = 0x16  # The message that answers a sonar.
SONAR, TORPEDO, RAID = 1, 2, 3  # Each is the length of the shortest ship that earns it.
NAMES = ("gun", "sonar", "torpedo", "raid")  # As texts, tunes and sprites name them.


def earned_by(ship: Ship) -> int:
    return min(ship[LENGTH], RAID)


def reach(radar: Radar, power: int, cell: int) -> list[int]:
    """The unmarked cells that a power aimed there can touch, in the order of its shots."""
    size = radar.rules.size
    if power == TORPEDO:
        cells = [cell_at(row_of(cell), column) for column in range(size)]
    elif power == RAID:
        cells = [cell, cell - DOWN, cell - ACROSS, cell + ACROSS, cell + DOWN]
    else:
        cells = box(cell)
    return [at for at in cells if at >= 0 and radar.rules.on_grid(at) and not radar.marked.has(at)]


def box(middle: int) -> list[int]:
    return [middle + (at // 3 - 1) * DOWN + at % 3 - 1 for at in range(9)]


class SonarRadar(Radar):
    """Once all that a sonar heard has been hit, the rest of its box is marked as water."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.echoes: list[list[int]] = []  # A box's middle, and the ship cells left in it.

    def record(self, cell: int, reply: int, wreck: Ship | None = None) -> None:
        super().record(cell, reply, wreck)
        if reply != MISS:
            for echo in self.echoes:
                echo[1] -= cell in box(echo[0])
            self._settle()

    def record_echo(self, middle: int, count: int) -> None:
        self.echoes.append([middle, count])
        self._settle()

    def _settle(self) -> None:
        for middle, left in self.echoes:
            if not left:
                self.marked.add_box(middle, middle, margin=1)
        self.echoes = [echo for echo in self.echoes if echo[1]]


class AdmiralMatch(Match):
    radars: tuple[SonarRadar, SonarRadar]

    def __init__(self, rules: Rules, starter: int) -> None:
        super().__init__(rules, starter)
        self.radars = (SonarRadar(rules), SonarRadar(rules))
        self.stock = ([0, 1, 0, 0], [0, 1, 0, 0])  # How many of each power each player holds.
        self.earning = True  # Whether a lost ship earns a power.
        self._ahead: list[int] = []  # What the power in flight has yet to fire at.

    def may_use(self, power: int, cell: int) -> bool:
        return (
            self.winner is None
            and self.target is None
            and SONAR <= power <= RAID
            and self.stock[self.turn][power] > 0
            and self.rules.on_grid(cell)
            and bool(reach(self.radars[self.turn], power, cell))
        )

    def use(self, power: int, cell: int) -> None:
        if not self.may_use(power, cell):
            raise ValueError("that power cannot be used there now")
        self.stock[self.turn][power] -= 1
        self.power = power
        self._ahead = [cell] if power == SONAR else reach(self.radars[self.turn], power, cell)
        self.target = self._ahead.pop(0)

    def listening(self) -> bool:
        """Whether the reply that is awaited is a sonar's count."""
        return self.power == SONAR

    def answer(self, reply: int, wreck: Ship | None = None) -> None:
        if self.target is None or self.listening():
            raise ValueError("there is no shot to answer")
        radar = self.radars[self.turn]
        radar.record(self.target, reply, wreck)
        if wreck and self.earning:
            self.stock[1 - self.turn][earned_by(wreck)] += 1
        spent = not radar.afloat or self.power == TORPEDO and reply != MISS
        self._ahead = [cell for cell in self._ahead if not (spent or radar.marked.has(cell))]
        self._go_on()

    def true_echo(self, fleet: list[Ship], radar: Radar, middle: int) -> int:
        return len([at for at in box(middle) if ship_at(fleet, at) and not radar.hits.has(at)])

    def true_reply(self, fleets: list[list[Ship]]) -> bytes:
        """The message that answers the sonar which is listening."""
        middle = self.target or 0
        count = self.true_echo(fleets[1 - self.turn], self.radars[self.turn], middle)
        return bytes((COUNT, middle, count))

    def hear(self, message: bytes, fleets: list[list[Ship]], note: Note) -> str:
        """A power, or anything at all while a sonar listens. Returns a foul, or nothing."""
        if len(message) != 3:
            return ""
        kind, cell, detail = message
        shooter, radar = self.turn, self.radars[self.turn]
        if not self.listening():
            if self.may_use(detail, cell):
                self.use(detail, cell)
        elif kind == COUNT and cell == self.target:
            if fleets[1 - shooter] and message != self.true_reply(fleets):
                return "history"
            if detail > len(reach(radar, SONAR, cell)):
                return "false_reply"
            radar.record_echo(cell, detail)
            self._go_on()
            note(shooter, cell, ECHO, detail)
        return ""

    def sure_winner(self, shots: int = 0) -> int | None:
        """An air raid, in hand or in flight, counts as so many shots."""
        if self.target is None:
            shots = 5 if self.stock[self.turn][RAID] else 1
        else:
            shots = 1 + len(self._ahead) if self.power == RAID else 1
        return super().sure_winner(shots)

    def _go_on(self) -> None:
        self.target = self._ahead.pop(0) if self._ahead else None
        if self.target is None:
            self.power = GUN
            self._end_turn()
