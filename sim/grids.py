"""Fleets drawn as rows of # and ."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from game.naval.fleets import FLEETS
from game.naval.rules import Rules, cells_of, ship_at
from game.naval.shuffle import sure_fleet
from game.naval.start.house_rules import in_limits, rules_of
from lib.bitboard import ACROSS, DOWN, cell_at
from sim.refusal import Refusal

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.naval.rules import Ship

# Read as a handheld reads them, which forgives a child's small slips.
PRESETS = {fleet[0]: rules_of(number, 0) for number, fleet in enumerate(FLEETS)}


def playable(name: str) -> Rules:
    """A preset, unless a handheld would refuse it too."""
    rules = PRESETS[name]
    if not in_limits(rules):
        raise Refusal(f"the {name} rules are outside the limits in game/naval/fleets.py")
    if not sure_fleet(rules):
        raise Refusal(f"the {name} fleet does not fit on its grid")
    return rules


def rows_of(rules: Rules, ships: list[Ship]) -> list[str]:
    lines = range(rules.size)
    return ["".join(".#"[bool(ship_at(ships, cell_at(r, c)))] for c in lines) for r in lines]


def labelled(rules: Rules, rows: list[str]) -> list[str]:
    """Lines to print, with the columns' letters and the rows' numbers."""
    numbered = [f"{number:2} {' '.join(row)}" for number, row in enumerate(rows, 1)]
    return [f"   {' '.join(rules.letters)}", *numbered]


def fleet_from_rows(rules: Rules, rows: list[str]) -> list[Ship]:
    """The ships drawn, longest first. Refuses an illegal fleet, naming the reason and the cell."""
    if [len(row) for row in rows] != [rules.size] * rules.size:
        raise Refusal(f"the grid must have {rules.size} rows of {rules.size} cells")
    cells = {cell_at(r, c) for r, row in enumerate(rows) for c, m in enumerate(row) if m == "#"}
    ships = _tiled(rules, cells) if rules.touching else _separate(rules, cells)
    return sorted(ships, key=lambda ship: -ship[1])


def _separate(rules: Rules, cells: set[int]) -> list[Ship]:
    name = rules.cell_name
    for cell in sorted(cells):
        for corner in (cell + DOWN - ACROSS, cell + DOWN + ACROSS):
            if corner in cells:
                joined = cell + DOWN in cells or corner - DOWN in cells
                fault = "a ship bends, or two touch," if joined else "two ships touch at a corner,"
                raise Refusal(f"{fault} at {name(cell)} and {name(corner)}")
    ships = []
    missing = Counter(rules.lengths)
    for first in sorted(cells):
        if first - ACROSS in cells or first - DOWN in cells:
            continue
        step = DOWN if first + DOWN in cells else ACROSS
        length = 1
        while first + length * step in cells:
            length += 1
        if length not in rules.lengths:
            raise Refusal(f"the ship at {name(first)} has length {length}; the fleet has none such")
        if not missing[length]:
            allowed = rules.lengths.count(length)
            raise Refusal(
                f"too many ships of length {length} (the fleet has {allowed}), one at {name(first)}"
            )
        missing[length] -= 1
        ships.append((first, length, step))
    if lacking := [f"{count} of length {length}" for length, count in missing.items() if count]:
        raise Refusal(f"ships are missing: {', '.join(lacking)}")
    return ships


def _tiled(rules: Rules, cells: set[int]) -> list[Ship]:
    if len(cells) != sum(rules.lengths):
        raise Refusal(f"{len(cells)} cells are marked; the fleet has {sum(rules.lengths)}")
    stuck_at = [min(cells)]

    def tilings(left: set[int], lengths: Counter[int]) -> Iterator[list[Ship]]:
        if not left:
            yield []
            return
        stuck_at.append(min(left))
        for length in lengths:
            for step in (ACROSS, DOWN) if length > 1 else (ACROSS,):
                ship = (min(left), length, step)
                if left >= set(cells_of(ship)):
                    for rest in tilings(left - set(cells_of(ship)), lengths - Counter([length])):
                        yield [ship, *rest]

    for ships in tilings(cells, Counter(rules.lengths)):
        return ships
    raise Refusal(f"no ship of the fleet is left to fit at {rules.cell_name(max(stuck_at))}")
