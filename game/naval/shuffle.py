"""Random legal fleets, found in bounded time."""

from __future__ import annotations

from game.naval.layout import claim, claimed_by
from game.naval.rules import Rules
from lib.bitboard import ACROSS, DOWN, Bitboard, cell_at
from lib.dice import Dice

if False:  # Only for annotations.
    from game.naval.rules import Ship

_FRESH_STARTS = 40
_BLIND_TRIES = 12


def random_fleet(rules: Rules, dice: Dice, placed: list[Ship] | None = None) -> list[Ship] | None:
    """Complete `placed`, which holds the longest ships. None if no way to fit them was found."""
    for _ in range(_FRESH_STARTS):
        ships = list(placed or ())
        claimed = claimed_by(rules, ships)
        for length in rules.lengths[len(ships) :]:
            ship = _free_spot(claimed, length, dice)
            if ship is None:
                break
            ships.append(ship)
            claim(claimed, rules, ship)
        else:
            return ships
    return None


def sure_fleet(rules: Rules) -> list[Ship]:
    """Always the same fleet. The menu refuses rules without one, so it can stand in for others."""
    return random_fleet(rules, Dice(b"")) or []


def _free_spot(claimed: Bitboard, length: int, dice: Dice) -> Ship | None:
    starts = claimed.size - length + 1
    spots = 2 * claimed.size * starts
    spot = 0
    # Blind tries are quick and even-handed; the sweep that follows cannot miss a last gap.
    for attempt in range(_BLIND_TRIES + spots):
        spot = dice.below(spots) if attempt < _BLIND_TRIES else (spot + 1) % spots
        line, start = (spot >> 1) // starts, (spot >> 1) % starts
        first, step = (cell_at(start, line), DOWN) if spot & 1 else (cell_at(line, start), ACROSS)
        if not claimed.meets_box(first, first + (length - 1) * step):
            return first, length, step if length > 1 else ACROSS
    return None
