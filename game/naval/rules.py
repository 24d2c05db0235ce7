"""The rules that a match is played by, and where ships may lie.

A ship is (first cell, length, step), where the step is ACROSS or DOWN. A fleet is a list of ships.
"""

from __future__ import annotations

from lib.bitboard import ACROSS, DOWN, Bitboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    Ship = tuple[int, int, int]

ONE_SHOT, AGAIN, SALVO = 0, 1, 2


class Rules:
    def __init__(
        self, name: str, letters: str, lengths: tuple[int, ...], touching: bool, turn: int = 0
    ) -> None:
        self.name = name
        self.letters = letters
        self.size = len(letters)
        self.lengths = tuple(sorted(lengths, reverse=True))
        self.touching = bool(touching)
        self.turn = turn

    def in_limits(self) -> bool:
        """Whether the screen and the save have room for these rules."""
        lengths = self.lengths
        return (
            5 <= self.size <= 10
            and len(set(self.letters)) == len(self.letters.encode())
            and 1 <= len(lengths) <= 12
            and 1 <= lengths[-1] <= lengths[0] <= min(6, self.size)
            and sum(lengths) <= 30
            and self.turn <= SALVO
        )

    def on_grid(self, cell: int) -> bool:
        return cell >> 4 < self.size and cell & 15 < self.size

    def holds(self, ship: Ship) -> bool:
        first, length, step = ship
        start = first & 15 if step == ACROSS else first >> 4
        return self.on_grid(first) and 0 < length <= self.size - start

    def cell_name(self, cell: int) -> str:
        return self.letters[cell & 15] + str((cell >> 4) + 1)

    def pack(self) -> bytes:
        """All but the name, which changes nothing in play."""
        head = bytes((self.turn, int(self.touching), self.size))
        return head + self.letters.encode() + bytes(self.lengths)


def unpack_rules(data: bytes) -> Rules:
    end = 3 + data[2]
    return Rules("", data[3:end].decode(), tuple(data[end:]), data[1] == 1, data[0])


def last_cell(ship: Ship) -> int:
    return ship[0] + (ship[1] - 1) * ship[2]


def cells_of(ship: Ship) -> range:
    return range(ship[0], ship[0] + ship[1] * ship[2], ship[2])


def ship_at(ships: list[Ship], cell: int) -> Ship | None:
    for ship in ships:
        offset = cell - ship[0]
        if 0 <= offset < ship[1] * ship[2] and offset % ship[2] == 0:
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


def claimed_by(rules: Rules, ships: list[Ship]) -> Bitboard:
    """The cells where no further ship may lie."""
    claimed = Bitboard(rules.size)
    for ship in ships:
        claimed.add_box(ship[0], last_cell(ship), 0 if rules.touching else 1)
    return claimed


def objection(rules: Rules, ships: list[Ship], ship: Ship) -> str | None:
    """Why `ship` cannot join `ships`: "outside", "overlaps" or "touches". None if it can."""
    if not rules.holds(ship):
        return "outside"
    if not claimed_by(rules, ships).meets_box(ship[0], last_cell(ship)):
        return None
    return "overlaps" if any(ship_at(ships, cell) for cell in cells_of(ship)) else "touches"


def is_legal(rules: Rules, ships: list[Ship]) -> bool:
    if sorted([ship[1] for ship in ships]) != sorted(rules.lengths):
        return False
    return not any(objection(rules, ships[:count], ship) for count, ship in enumerate(ships))
