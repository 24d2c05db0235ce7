"""The space maps: twice as many cards as players, with every player on four faces.

Players are numbers, and the first three are the astronauts. A card is two consecutive bytes, one
for each face, so `spot ^ 1` is the back of the face at `spot`.
"""

from __future__ import annotations

from game.solar.setup import ASTRONAUTS, FEWEST, MOST
from lib.dice import Dice

if False:  # Only for annotations.
    from collections.abc import Callable

    Check = Callable[[bytearray, int], bool]


def shuffled_deck(players: int, dice: Dice) -> bytearray:
    """No card names one player twice, and no two cards are alike."""
    if not FEWEST <= players <= MOST:
        raise ValueError("too few or too many players")
    deck = bytearray(4 * players)
    for spot in range(len(deck)):
        deck[spot] = spot >> 2
    dice.shuffle(deck)
    # Doubles go first, because two of them can only be mended into two cards alike.
    for is_good in (_has_two_names, _is_unique):
        for spot in range(0, len(deck), 2):
            if not is_good(deck, spot):
                _mend(deck, spot, is_good, dice.below(len(deck)))
    return deck


def hands_of(deck: bytearray) -> list[bytearray]:
    size = len(deck) // 8 * 2
    return [deck[seat * size : (seat + 1) * size] for seat in range(ASTRONAUTS)]


def _has_two_names(deck: bytearray, spot: int) -> bool:
    return deck[spot] != deck[spot ^ 1]


def _is_unique(deck: bytearray, spot: int) -> bool:
    """Whether, of the four faces with this name, only this one has that name on its back."""
    name = deck[spot : spot + 1]
    alike = 0
    found = -1
    for _ in range(4):
        found = deck.find(name, found + 1)
        if deck[found ^ 1] == deck[spot ^ 1]:
            alike += 1
    return alike == 1


def _mend(deck: bytearray, spot: int, is_good: Check, start: int) -> None:
    # A face and its back rule out at most 32 of the 80 or more others, so one pass finds a swap.
    for step in range(len(deck)):
        other = (start + step) % len(deck)
        deck[spot], deck[other] = deck[other], deck[spot]
        if is_good(deck, spot) and is_good(deck, other):
            return
        deck[spot], deck[other] = deck[other], deck[spot]
