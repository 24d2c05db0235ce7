"""Where ships may lie."""

from __future__ import annotations

from game.naval.rules import FIRST, LENGTH, Rules, cells_of, last_cell, ship_at
from lib.bitboard import Bitboard

if False:  # Only for annotations.
    from game.naval.rules import Ship


def claimed_by(rules: Rules, ships: list[Ship]) -> Bitboard:
    """The cells where no further ship may lie."""
    claimed = Bitboard(rules.size)
    for cell in rules.islands:
        claimed.add(cell)
    for ship in ships:
        claim(claimed, rules, ship)
    return claimed


def claim(claimed: Bitboard, rules: Rules, ship: Ship) -> None:
    claimed.add_box(ship[FIRST], last_cell(ship), 0 if rules.touching else 1)


def objection(rules: Rules, ships: list[Ship], ship: Ship) -> str | None:
    """Why `ship` cannot join `ships`: "outside", "island", "overlaps" or "touches"; or None."""
    if not rules.holds(ship):
        return "outside"
    if not claimed_by(rules, ships).meets_box(ship[FIRST], last_cell(ship)):
        return None
    if any(ship_at([ship], cell) for cell in rules.islands):
        return "island"
    return "overlaps" if any(ship_at(ships, cell) for cell in cells_of(ship)) else "touches"


def is_legal(rules: Rules, ships: list[Ship]) -> bool:
    if sorted([ship[LENGTH] for ship in ships]) != sorted(rules.lengths):
        return False
    return not any(objection(rules, ships[:count], ship) for count, ship in enumerate(ships))
