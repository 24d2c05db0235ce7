"""Where the computer hides its fleet. Needed only before the battle.

Sinking a ship uncovers the water around it for free. Long ships that share that water with each
other, or lose it over the edge, give little away and leave the submarines a wide sea to hide in.
"""

from __future__ import annotations

from game.naval.layout import claim, claimed_by
from game.naval.rules import last_cell
from game.naval.shuffle import random_fleet
from lib.bitboard import ACROSS, DOWN, Bitboard, cell_at

if False:  # Only for annotations.
    from game.naval.rules import Rules, Ship
    from lib.dice import Dice

# For each level, how many free spots a ship compares. More hide better, but vary less.
_LONG_LOOKS = (3, 1, 11)
# For submarines. Also for ships that may touch: only the edge helps them, and children learn that.
_FEW_LOOKS = (3, 1, 3)
_MOST_TRIES = 60


def hide(rules: Rules, level: int, dice: Dice) -> list[Ship] | None:
    """A legal fleet, longest ship first. None if no way to fit it was found."""
    ships = []
    claimed = claimed_by(rules, [])
    for length in rules.lengths:
        looks = _FEW_LOOKS if length == 1 or rules.touching else _LONG_LOOKS
        spots = _free_spots(claimed, length, looks[level], dice)
        if not spots:
            return random_fleet(rules, dice)  # So crowded that any fit will do.
        # Easy does the opposite of hard, and gives away as much as it can.
        pick = min if level else max
        shared = Bitboard(rules.size) if rules.touching else claimed
        costs = [_given_away(shared, spot) for spot in spots]
        ship = spots[costs.index(pick(costs))]
        ships.append(ship)
        claim(claimed, rules, ship)
    return ships


def _free_spots(claimed: Bitboard, length: int, wanted: int, dice: Dice) -> list[Ship]:
    spots = []
    for _ in range(_MOST_TRIES):
        line, start = dice.below(claimed.size), dice.below(claimed.size - length + 1)
        if length > 1 and dice.below(2):
            first, direction = cell_at(start, line), DOWN
        else:
            first, direction = cell_at(line, start), ACROSS
        ship = first, length, direction
        if not claimed.meets_box(first, last_cell(ship)):
            spots.append(ship)
            if len(spots) == wanted:
                break
    return spots


def _given_away(shared: Bitboard, ship: Ship) -> int:
    """How many cells the ship's wreck would mark, apart from the shared ones."""
    wreck = Bitboard(shared.size)
    first, _, _ = ship
    wreck.add_box(first, last_cell(ship), 1)
    count = 0
    for row in range(shared.size):
        cells = wreck.rows[row] & ~shared.rows[row]
        while cells:
            cells &= cells - 1
            count += 1
    return count
