"""A puzzle's counts, and the marks made on it so far.

Rows and columns follow the same rules, so both are "lines": a row has its own number, and a column
has COLUMNS added. Some cells of a line are a mask, whose lowest bit is the first cell. Every mark
is kept twice, in its row and in its column.
"""

from __future__ import annotations

FOLDER = "game/naval/puzzle"
LAST = 999
SIZES = (6, 7, 8)
LENGTHS = ((3, 2, 2, 1, 1, 1), (4, 3, 2, 2, 1, 1, 1), (4, 3, 3, 2, 2, 2, 1, 1, 1))
COLUMNS = 16  # The unused lines in between stay empty, so every line has two neighbours.
HOW_MANY = bytes(bin(cells).count("1") for cells in range(256))
BLANK, SHIP, WATER = range(3)


class Grid:
    def __init__(self, level: int) -> None:
        self.level = level
        size = self.size = SIZES[level]
        self.lines = bytes(range(size)) + bytes(range(COLUMNS, COLUMNS + size))
        self.counts = bytearray(2 * COLUMNS)
        self.ships = bytearray(2 * COLUMNS)
        self.blanks = bytearray(2 * COLUMNS)  # What is neither ship nor blank is water.
        for line in self.lines:
            self.blanks[line] = (1 << size) - 1

    def copy(self) -> Grid:
        twin = Grid(self.level)
        twin.counts, twin.ships, twin.blanks = self.counts, self.ships[:], self.blanks[:]
        return twin

    def at(self, row: int, column: int) -> int:
        """Beyond the edges is water."""
        cell = 1 << column % COLUMNS
        return BLANK if self.blanks[row] & cell else SHIP if self.ships[row] & cell else WATER

    def mark(self, line: int, cells: int, kind: int) -> None:
        ships, blanks = self.ships, self.blanks
        ships[line] = ships[line] & ~cells | (cells if kind == SHIP else 0)
        blanks[line] = blanks[line] & ~cells | (cells if kind == BLANK else 0)
        crossing, cell = ~line & COLUMNS, 1 << line % COLUMNS
        while cells:
            if cells & 1:
                ships[crossing] = ships[crossing] & ~cell | (cell if kind == SHIP else 0)
                blanks[crossing] = blanks[crossing] & ~cell | (cell if kind == BLANK else 0)
            cells >>= 1
            crossing += 1

    def wanted(self, line: int) -> int:
        """How many more ship cells a line needs."""
        return self.counts[line] - HOW_MANY[self.ships[line]]

    def packed(self) -> bytes:
        return bytes(self.ships[: self.size] + self.blanks[: self.size])

    def unpack(self, marks: bytes) -> None:
        for row in range(self.size):
            ships, blanks = marks[row], marks[self.size + row]
            if changed := ships ^ self.ships[row] | blanks ^ self.blanks[row]:
                self.mark(row, changed, WATER)
                self.mark(row, changed & ships, SHIP)
                self.mark(row, changed & blanks, BLANK)


def spread(cells: int) -> int:
    """The cells just before and just after these."""
    return cells << 1 | cells >> 1
