"""The rules that a match is played by, and the ships that it is played with.

A ship is (first cell, length, step), where the step is ACROSS or DOWN. A fleet is a list of ships.
"""

from __future__ import annotations

from lib.bitboard import ACROSS, DOWN, column_of, row_of

if False:  # Only for annotations.
    Ship = tuple[int, int, int]

FIRST, LENGTH, STEP = 0, 1, 2  # The parts of a ship.
ONE_SHOT, AGAIN, SALVO, ADMIRAL = 0, 1, 2, 3
MISS, HIT, SUNK = 0, 1, 2
ECHO = 3  # In a reply's place: it was an admiral's sonar, and no shot.
GUN = 0  # In a power's place: a plain shot.
REPLIES = ("miss", "hit", "sunk")  # As texts, tunes and sprites name them.
DRAW = 2  # As a winner, beside players 0 and 1.


class Rules:
    islands: tuple[int, ...] = ()  # Cells that hold no ship, and cannot be fired at.

    def __init__(
        self, name: str, letters: str, lengths: tuple[int, ...], touching: bool, turn: int = 0
    ) -> None:
        self.name = name
        self.letters = letters
        self.size = len(letters)
        self.lengths = tuple(sorted(lengths, reverse=True))
        self.touching = bool(touching)
        self.turn = turn
        self.repeats = False  # Whether player 1, who has a paper sheet, may call a marked cell.

    def on_grid(self, cell: int) -> bool:
        return row_of(cell) < self.size and column_of(cell) < self.size

    def holds(self, ship: Ship) -> bool:
        first, length, step = ship
        start = column_of(first) if step == ACROSS else row_of(first)
        return self.on_grid(first) and 0 < length <= self.size - start

    def cell_name(self, cell: int) -> str:
        return self.letters[column_of(cell)] + str(row_of(cell) + 1)


def last_cell(ship: Ship) -> int:
    first, length, step = ship
    return first + (length - 1) * step


def cells_of(ship: Ship) -> range:
    first, length, step = ship
    return range(first, first + length * step, step)


def ship_at(ships: list[Ship], cell: int) -> Ship | None:
    for ship in ships:
        first, length, step = ship
        if 0 <= cell - first < length * step and (cell - first) % step == 0:
            return ship
    return None


def pack_ships(ships: list[Ship]) -> bytes:
    data = bytearray()
    for first, length, step in ships:
        data.append(first)
        data.append(length | (0x80 if step == DOWN and length > 1 else 0))
    return bytes(data)


def unpack_ships(data: bytes) -> list[Ship]:
    pairs = range(0, len(data) - 1, 2)
    return [(data[i], data[i + 1] & 0x7F, DOWN if data[i + 1] > 0x81 else ACROSS) for i in pairs]
