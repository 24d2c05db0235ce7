"""Fleets for the computer to clear: read from a file, or generated."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.naval.layout import claimed_by
from game.naval.rules import Rules, cells_of, last_cell
from lib.bitboard import ACROSS, DOWN, cell_at
from sim.grids import fleet_from_rows
from sim.refusal import Refusal
from workshop.textfile import read_text

if TYPE_CHECKING:
    from collections.abc import Iterable

    from game.naval.rules import Ship

KINDS = ("uniform", "edges", "packed")
LIMIT_BYTES = 10_000_000
_PACKED_LINES = 3
_MOST_STARTS = 1_000_000  # The paper fleet takes about 4,000 for a uniform layout.


def read_layouts(rules: Rules, path: Path) -> list[list[Ship]]:
    size = rules.size
    fleets = []
    for number, line in enumerate(read_text(path, LIMIT_BYTES).split("\n"), 1):
        # Spaces between rows, and a spreadsheet's quotes and separators, mean nothing.
        marks = re.sub(r'[\s",;]', "", line).replace("…", "...")
        if not marks:
            continue
        try:
            if stray := re.search(r"[^#.]", marks):
                raise Refusal(f"a layout has only # and . in it, not {stray[0]!r}")
            if len(marks) != size * size:
                raise Refusal(f"a layout is {size * size} cells on one line, not {len(marks)}")
            rows = [marks[start : start + size] for start in range(0, len(marks), size)]
            fleets.append(fleet_from_rows(rules, rows))
        except Refusal as reason:
            raise Refusal(f"{path}, line {number}: {reason}") from reason
    if not fleets:
        raise Refusal(f"{path} has no layouts")
    return fleets


def generate(rules: Rules, kind: str, random: Random) -> list[Ship]:
    side = random.randrange(4) if kind == "packed" else 0
    choices = [_spots(rules, length, kind, side) for length in rules.lengths]
    for _ in range(_MOST_STARTS):
        ships = []
        claimed = 0
        for spots in choices:
            if kind != "uniform":
                spots = [spot for spot in spots if not spot[1] & claimed] or spots
            ship, body, claim = spots[int(random.random() * len(spots))]
            if body & claimed:
                break  # Starting afresh, not retrying this ship, keeps every layout as likely.
            ships.append(ship)
            claimed |= claim
        else:
            return ships
    raise Refusal(f"found no {kind} layout for the {rules.name} fleet")


@cache
def placements(rules: Rules, length: int) -> list[tuple[Ship, int, int]]:
    """Every place for a ship, with the cells it lies on and those it claims, one bit each."""
    lines = range(rules.size)
    steps = (ACROSS, DOWN) if length > 1 else (ACROSS,)
    ships = [(cell_at(r, c), length, step) for r in lines for c in lines for step in steps]
    return [
        (ship, sum(1 << cell for cell in cells_of(ship)), bits(claimed_by(rules, [ship]).rows))
        for ship in filter(rules.holds, ships)
    ]


def bits(rows: Iterable[int]) -> int:
    return sum(mask << cell_at(row, 0) for row, mask in enumerate(rows))


@cache
def _spots(rules: Rules, length: int, kind: str, side: int) -> list[tuple[Ship, int, int]]:
    def suits(ship: Ship) -> bool:
        (top, left), (bottom, right) = divmod(ship[0], DOWN), divmod(last_cell(ship), DOWN)
        # How far the ship reaches in from each of the four sides.
        reach = (bottom + 1, right + 1, rules.size - top, rules.size - left)
        return min(reach) == 1 if kind == "edges" else reach[side] <= _PACKED_LINES

    anywhere = kind == "uniform" or length == 1
    return [spot for spot in placements(rules, length) if anywhere or suits(spot[0])]
