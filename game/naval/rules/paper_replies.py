"""Whether a spoken reply can be true, where ships may not touch."""

from __future__ import annotations

from game.naval.rules import FIRST, LENGTH, MISS, SUNK, cells_of, last_cell, ship_at
from game.naval.rules.match import Radar
from lib.bitboard import ACROSS, DOWN, Bitboard, cell_at, column_of, row_of

if False:  # Only for annotations.
    from collections.abc import Iterator

    from game.naval.rules import Ship

_SLICES = 60  # A search that takes longer gives the speaker the benefit of the doubt.
_TRIES_PER_SLICE = 40


def ship_through(radar: Radar, cell: int) -> Ship:
    """The straight run of hits that a hit on `cell` would be part of."""

    def is_hit(other: int) -> bool:
        return other >= 0 and radar.rules.on_grid(other) and radar.hits.has(other)

    step = DOWN if is_hit(cell - DOWN) or is_hit(cell + DOWN) else ACROSS
    first = last = cell
    while is_hit(first - step):
        first -= step
    while is_hit(last + step):
        last += step
    return first, (last - first) // step + 1, step


def could_be_true(radar: Radar, cell: int, reply: int) -> Iterator[bool | None]:
    """Looks for one fleet that fits every reply. Yields None between slices, then the verdict."""
    size = radar.rules.size
    cells = [cell_at(row, column) for row in range(size) for column in range(size)]
    afloat = list(radar.afloat)
    closed = Bitboard(size)  # Where no ship afloat can lie.
    wounds = [cell] if reply != MISS else []
    for other in cells:
        if radar.hits.has(other) and not ship_at(radar.wrecks, other):
            wounds.append(other)
        elif radar.marked.has(other) or other == cell and reply == MISS:
            closed.add(other)
    yield None
    if reply == SUNK:
        wreck = ship_through(radar, cell)
        if wreck[LENGTH] not in afloat:
            yield False
            return
        afloat.remove(wreck[LENGTH])
        closed.add_box(wreck[FIRST], last_cell(wreck), 1)
        wounds = [wound for wound in wounds if not ship_at([wreck], wound)]
    # A stack of choices in place of recursion: a board's call stack is tiny.
    choices = [_ways_on(closed, wounds, afloat, cells, 0)]
    tries = 0
    while choices and (wounds or afloat) and tries < _SLICES * _TRIES_PER_SLICE:
        tries += 1
        if tries % _TRIES_PER_SLICE == 0:
            yield None
        try:
            way = next(choices[-1])
        except StopIteration:
            choices.pop()
            continue
        if way:
            closed, wounds, afloat, start = way
            choices.append(_ways_on(closed, wounds, afloat, cells, start))
    yield bool(choices)


def _ways_on(
    closed: Bitboard, wounds: list[int], afloat: list[int], cells: list[int], start: int
) -> Iterator[tuple[Bitboard, list[int], list[int], int] | None]:
    """Each way to place one more ship, wounded ones first; None for each spot that fails."""
    for length in set(afloat) if wounds else afloat[:1]:
        rest = list(afloat)
        rest.remove(length)
        for at in range(length) if wounds else range(start, len(cells)):
            for step in (ACROSS, DOWN) if length > 1 else (ACROSS,):
                ship = (wounds[0] - at * step if wounds else cells[at], length, step)
                first, last = ship[FIRST], last_cell(ship)
                inside = (
                    first >= 0
                    and max(column_of(first), column_of(last), row_of(last)) < closed.size
                )
                if not inside or closed.meets_box(first, last):
                    yield None
                    continue
                left = [wound for wound in wounds if wound not in cells_of(ship)]
                if len(wounds) - len(left) == length:
                    continue  # Hit all over, it would have been called sunk.
                after = Bitboard(closed.size)
                after.rows[:] = closed.rows
                after.add_box(first, last, 1)
                # Ships of one length are alike, so try them in one order only.
                yield after, left, rest, at if not wounds and rest[:1] == [length] else 0
