"""Plays Battaglia Navale by reading the radar off the screen."""

from sim.autoplay.player import Player, pick
from sim.glance import Glance

Cell = tuple[int, int]
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_ARMED = ("side_your_turn", "side_last_turn", "side_salvo", "side_their_call")


class Radar:
    """The grid on the left of the screen."""

    def __init__(self, glance: Glance) -> None:
        # Only the frame, or a cursor in the very corner, lights the diagonal this early.
        edge = next(at for at in range(20) if glance.lit(at, at))
        self.size = (30 - edge) // 3
        self.cursor: Cell | None = None
        self.unknown: set[Cell] = set()
        self.hits: set[Cell] = set()
        for row in range(self.size):
            for column in range(self.size):
                x, y = edge + 2 + 6 * column, edge + 2 + 6 * row
                if all(glance.lit(x + dx, y + dy) == lit for dx, dy, lit in _CURSOR):
                    self.cursor = row, column
                # A neighbouring cursor covers a cell's rim, so judge by its middle.
                if not glance.lit(x + 2, y + 2) or glance.lit(x + 2, y + 1):
                    continue  # Sunk, or water.
                (self.hits if glance.lit(x + 1, y + 1) else self.unknown).add((row, column))


_CURSOR = [(2, -1, False), (-1, 2, False), (5, 2, False), (2, 5, False)]
_CURSOR[:0] = [(x, y, True) for x in (-2, 0, 2, 4, 6) for y in (-2, 6)] + [
    (-2, 2, True),
    (6, 2, True),
]


class PaperFriend:
    """Someone with a printed sheet, whose ships do not touch."""

    def __init__(self, rows: list[str]) -> None:
        self._ships = {(r, c) for r, row in enumerate(rows) for c, m in enumerate(row) if m == "#"}
        self._called: set[Cell] = set()

    def reply(self, cell: Cell) -> str:
        self._called.add(cell)
        if cell not in self._ships:
            return "miss"
        ship = {cell}
        for _ in range(6):
            ship |= {(r + dr, c + dc) for r, c in ship for dr, dc in _STEPS} & self._ships
        return "sunk" if ship <= self._called else "hit"


class NavalPlayer(Player):
    friend: "PaperFriend | None" = None
    _target: Cell = (0, 0)

    def play(self, glance: Glance) -> list[str] | None:
        if glance.shows("side_rematch", 7):
            outcomes = ("win", "loss", "draw", "void", "player")
            self.result = next((name for name in outcomes if glance.shows("big_" + name)), "")
            return []
        if glance.shows("side_fire", 7) or glance.shows("side_enter", 7):
            self.playing = True
            return self._aim(glance) if any(glance.shows(name, 2) for name in _ARMED) else []
        if glance.shows("side_call_it", 2) and self.friend:
            return pick(glance, glance.row_of("pick_" + self.friend.reply(self._target)) or 0)
        if glance.shows("side_tell_them", 7) or glance.shows("hint_over", 7):
            return ["a"]
        if glance.shows("pick_ready"):
            return pick(glance, 3)
        return None

    def _aim(self, glance: Glance) -> list[str]:
        radar = Radar(glance)
        if radar.cursor is None:
            return []
        if glance.shows("side_their_call", 2):  # The paper friend simply goes along the rows.
            return ["right", "a"] if radar.cursor[1] < radar.size - 1 else ["right", "down", "a"]
        here = radar.cursor
        cells = _beside_hits(radar) or radar.unknown
        self._target = min(
            sorted(cells),
            key=lambda cell: (
                len(_way(here, cell, radar.size)) + sum(cell) % 2 * 2 + 2 * self.chance.random()
            ),
        )
        return [*_way(here, self._target, radar.size), "a"]


def _beside_hits(radar: Radar) -> set[Cell]:
    near = [(r, c, dr, dc) for r, c in radar.hits for dr, dc in _STEPS]
    near = [(r, c, dr, dc) for r, c, dr, dc in near if (r + dr, c + dc) in radar.unknown]
    in_line = [(r, c, dr, dc) for r, c, dr, dc in near if (r - dr, c - dc) in radar.hits]
    return {(r + dr, c + dc) for r, c, dr, dc in in_line or near}


def _way(start: Cell, end: Cell, size: int) -> list[str]:
    presses: list[str] = []
    for axis, (on, back) in enumerate((("down", "up"), ("right", "left"))):
        distance = (end[axis] - start[axis]) % size
        presses += [on] * distance if distance <= size // 2 else [back] * (size - distance)
    return presses
