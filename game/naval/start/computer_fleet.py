"""Has the computer hide its fleet, and makes sure that the fleet keeps the rules."""

from __future__ import annotations

from game.naval.hiding import hide
from game.naval.layout import is_legal
from lib.bitboard import ACROSS, DOWN

if False:  # Only for annotations.
    from game.naval.rules import Rules, Ship
    from lib.dice import Dice

HIDING = "game/naval/hiding.py"


def hidden_fleet(rules: Rules, level: int, dice: Dice) -> list[Ship] | None:
    """None if no way to fit it was found. Raises a slip for an illegal one."""
    ships = hide(rules, level, dice)
    try:
        if ships is None or all(map(_is_ship, ships)) and is_legal(rules, ships):
            return ships
    except (TypeError, ValueError):
        pass
    from game.checks.computer_answers import wrong_answer

    raise wrong_answer(HIDING, "hide", ships, "computer_fleet")


def _is_ship(ship: Ship) -> bool:
    first, _, step = ship
    return all(isinstance(part, int) for part in ship) and first >= 0 and step in (ACROSS, DOWN)
