# Qui il computer sceglie dove sparare. choose() guarda solo il radar, e con return dà una
# casella non ancora segnata: riga * 16 + colonna, contando da 0. B3 è 2 * 16 + 1.
#
# Here the computer chooses where to fire. choose() sees only the radar, and returns a cell
# that is not yet marked: row * 16 + column, counting from 0. B3 is 2 * 16 + 1.

from __future__ import annotations

from array import array

from game.naval.rules import cells_of
from lib.bitboard import ACROSS, DOWN

if False:  # Only for annotations.
    from collections.abc import Generator

    from game.naval.rules.match import Radar
    from lib.dice import Dice

EASY, MEDIUM, HARD = 0, 1, 2

_EASY_NOTICES = 20  # Easy follows up a wound on one shot in this many.
_MEDIUM_ALIGNS = 3  # Medium always does, and sees that two are in line on one shot in this many.
# A wound is a hit on a ship that is still afloat. docs/inside/computer.md explains the levels.
# A ship and its surround have at most 24 cells, so one sum can count both kinds.
_UNKNOWN, _WOUND = 1, 32
# The sea has a blank border, so that nothing needs an edge test: a spot in it is cell + _BORDER.
_BORDER = DOWN + ACROSS
_SPOTS = 13 * DOWN
_STEPS = (ACROSS, -ACROSS, DOWN, -DOWN)


def choose(radar: Radar, level: int, dice: Dice) -> Generator[None, None, int]:
    """Yield between slices of work, then return an unmarked cell."""
    size = radar.rules.size
    sea = bytearray(_SPOTS)
    unknown = bytearray()
    for row in range(size):
        for cell in range(row * DOWN, row * DOWN + size):
            if not radar.marked.has(cell):
                sea[cell + _BORDER] = _UNKNOWN
                unknown.append(cell + _BORDER)
            elif radar.hits.has(cell):
                sea[cell + _BORDER] = _WOUND
        if row % 4 == 3:
            yield
    for wreck in radar.wrecks:
        for cell in cells_of(wreck):
            sea[cell + _BORDER] = 0
    scores = array("H", bytes(2 * _SPOTS))
    yield
    if level == HARD:
        yield from _score_placements(radar, sea, len(unknown), scores)
    elif level == MEDIUM or dice.below(_EASY_NOTICES) == 0:
        in_line = 2 if dice.below(_MEDIUM_ALIGNS) == 0 else 1
        for count, spot in enumerate(unknown):
            for step in _STEPS:
                if sea[spot + step] == _WOUND:
                    scores[spot] = in_line if sea[spot + 2 * step] == _WOUND else 1
            if count % 32 == 31:
                yield
    yield
    best = ties = 0
    for spot in unknown:
        if scores[spot] > best:
            best, ties = scores[spot], 0
        if scores[spot] == best:
            unknown[ties] = spot  # The ties gather in the part already read.
            ties += 1
    return unknown[dice.below(ties)] - _BORDER


def _score_placements(
    radar: Radar, sea: bytearray, unknown: int, scores: array
) -> Generator[None, None, None]:
    """Add to each spot's score the chance, in 4,096ths, that each ship afloat lies on it.

    All sums stay below 2**30, so they allocate nothing, and a board chooses exactly as a PC does.
    """
    size, afloat = radar.rules.size, radar.afloat
    # sums[spot] adds up the sea above and to the left of it: any box then takes four look-ups.
    sums = array("H", bytes(2 * _SPOTS))
    for row in range(1, size + 2):
        line = 0
        for spot in range(row * DOWN, row * DOWN + size + 2):
            line += sea[spot]
            sums[spot + _BORDER] = sums[spot + ACROSS] + line
        if row % 4 == 3:
            yield
    wounds = (sums[(size + 2) * _BORDER] - unknown) // _WOUND
    wounds = min(wounds, afloat[0] - 1)  # The most that one placement can explain.
    needed = sum(afloat) + len(afloat)
    cover = [0] * _SPOTS
    weights = [1 << 20] * 25
    for length in range(2 if wounds else 1, afloat[0] + 1):
        ships = afloat.count(length)
        if not ships:
            continue
        # A placement that rules out fewer unknown cells leaves more room for the other ships,
        # so more whole fleets include it. The more crowded the sea, the more each cell matters.
        crowding = 0 if radar.rules.touching else 3 * (needed - length - 1) // 2
        for cells in range(1, len(weights)):
            weights[cells] = weights[cells - 1] * unknown // (unknown + crowding) or 1
        total = 0
        for step in (ACROSS, DOWN) if length > 1 else (ACROSS,):
            for line in range(size):
                if line % 2 == 0:
                    yield
                total += _cover_line(radar, sums, weights, cover, wounds, length, step, line)
        unit = (total >> 12) + 1
        for spot in range(_BORDER, (size + 1) * DOWN):
            if spot & 63 == _BORDER:
                yield
            if cover[spot]:
                scores[spot] += cover[spot] * ships // unit + 1
                cover[spot] = 0


def _cover_line(
    radar: Radar,
    sums: array,
    weights: list[int],
    cover: list[int],
    wounds: int,
    length: int,
    step: int,
    line: int,
) -> int:
    """Slide a ship along a line, adding its weights to the spots under it. Return their total."""
    side = _BORDER - step
    end, far, wide = length * step, (length + 2) * step, 3 * side
    total = 0
    for start in range(radar.rules.size - length + 1):  # A variable step here would allocate.
        spot = _BORDER + line * side + start * step
        under = sums[spot + end + side] - sums[spot + end] - sums[spot + side] + sums[spot]
        hits = under // _WOUND
        if hits == length or hits + under % _WOUND < length:
            continue
        box = spot - _BORDER
        around = sums[box + far + wide] - sums[box + far] - sums[box + wide] + sums[box]
        if around // _WOUND != hits and not radar.rules.touching:
            continue
        weight = weights[around % _WOUND]
        total += weight
        if hits or not wounds:  # A wounded ship is finished first.
            # Where ships may touch, one ship through many wounds is likelier than several.
            weight = weight >> 3 * (wounds - hits) or 1
            for part in range(length):
                cover[spot + part * step] += weight
    return total
