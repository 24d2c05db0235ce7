"""Plays Battaglia Navale by reading the radar off the screen."""

from sim.autoplay.glance import Glance
from sim.autoplay.player import Player, pick

Cell = tuple[int, int]
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_TILE, _DOT = "#########", "....#...."  # The middle of an untried cell, today and in release 1.
_CROSS = "#.#####.#"
_RING = "#.#...#.#"  # Where a sonar has heard a ship.
_POWERS = ((4, "up"), (20, "left"), (36, "right"))  # How far down the panel each has its arrow.


class Radar:
    """The grid on the left of the screen, as drawn today or by release 1."""

    def __init__(self, glance: Glance) -> None:
        # A cursor can hide only one of the frame's corners.
        edge = next(at for at in range(20) if glance.lit(at, at) or glance.lit(62 - at, at))
        self.size = (30 - edge) // 3
        self.cursor: Cell | None = None
        marks: dict[Cell, str] = {}
        for row in range(self.size):
            for column in range(self.size):
                x, y = edge + 2 + 6 * column, edge + 2 + 6 * row
                if _is_cursor(glance, x, y):
                    self.cursor = row, column
                # A neighbouring cursor covers a cell's rim, so judge by its middle.
                middle = [glance.lit(x + dx, y + dy) for dy in (1, 2, 3) for dx in (1, 2, 3)]
                marks[row, column] = "".join(".#"[lit] for lit in middle)
        self.echoes = {cell for cell, mark in marks.items() if mark == _RING}
        untried = _TILE if self.echoes or _TILE in marks.values() else _DOT
        self.unknown = {cell for cell, mark in marks.items() if mark == untried} | self.echoes
        self.hits = {cell for cell, mark in marks.items() if mark == _CROSS}


def _is_cursor(glance: Glance, x: int, y: int) -> bool:
    """A ring two pixels from the cell, wider than any ship's outline."""
    return all(
        glance.lit(x + along, y + rim) and glance.lit(x + rim, y + along)
        for along in range(-1, 6)
        for rim in (-2, 6)
    )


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
        if glance.shows("side_powers", 7):
            self.playing = True
            presses = self._aim(glance)
            return [*presses[:-1], "b"] if presses and self.chance.random() < 0.7 else presses
        if glance.shows("side_other_keys", 6):
            offered = [way for y, way in _POWERS if any(glance.lit(68, y + dy) for dy in range(8))]
            return [self.chance.choice(offered)]
        if glance.shows("side_launch", 7):
            return ["a"]
        if glance.shows("side_fire", 7) or glance.shows("side_enter", 7):
            self.playing = True
            return self._aim(glance)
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
        if glance.shows("side_enter", 7):  # The paper friend simply goes along the rows.
            return ["right", "a"] if radar.cursor[1] < radar.size - 1 else ["right", "down", "a"]
        here = radar.cursor
        cells = _beside_hits(radar) or radar.echoes or radar.unknown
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
