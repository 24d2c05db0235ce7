"""One row of missions.txt, and what the player has won at it."""

from __future__ import annotations

from game.naval.rules import Rules
from lib.bitboard import cell_at, column_of, row_of
from lib.note_keys import VOYAGE_LOGBOOK

if False:  # Only for annotations.
    from game.naval.chart import Chart
    from game.naval.rules import Ship
    from lib.dice import Dice
    from lib.hardware import Screen
    from lib.store import Store

MOST_MISSIONS = 20  # The logbook has a byte for the faces won, and one for each mission.
STARS, LOST_TWICE = 7, 16  # Bits of such a byte.
_LOST_ONCE = 8
FINALE = 12  # The last of the missions that come with the game.
HABITS = ("anywhere", "top", "bottom", "edge", "middle", "corners", "stripes", "shore", "copy")
# In the order in which they are saved.
SETTINGS = "face level fires naps shots sonar torpedo raid admiral save moves prize"
_ISLAND = b"..#....#...###.##########"  # Five rows of five.


def stars_for(is_careful: bool, is_quick: bool) -> int:
    """For a mission that is won: a bit for that, and one for each of its two other goals."""
    return 1 | (2 if is_careful else 0) | (4 if is_quick else 0)


class Mission:
    """docs/editing.md explains the settings."""

    rules: Rules
    number = face = level = hides = fires = naps = shots = prize = puzzle = 0
    sonar = torpedo = raid = admiral = save = moves = line = 0
    sea, hints, minutes = 6, 3, 10
    name = greeting = parting = ""
    own = False  # A child's own mission is open from the start.

    def pack(self) -> bytes:
        """All that is needed to finish it, whatever becomes of missions.txt meanwhile."""
        islands = self.rules.islands
        numbers = [getattr(self, name) for name in SETTINGS.split()] + [self.number, len(islands)]
        return bytes(numbers + list(islands)) + self.parting.encode()

    def unpack(self, rules: Rules, data: bytes) -> None:
        for name in SETTINGS.split() + ["number"]:
            setattr(self, name, data[0])
            data = data[1:]
        end = 1 + data[0]
        self.rules, rules.islands, self.parting = rules, tuple(data[1:end]), data[end:].decode()

    def suits(self, habit: int, cell: int) -> bool:
        """Whether a character with that habit likes this cell."""
        if HABITS[habit] == "shore":
            return any(abs(cell - island) in (1, 15, 16, 17) for island in self.rules.islands)
        last, row, column = self.rules.size - 1, row_of(cell), column_of(cell)
        inward = min(row, last - row), min(column, last - column)
        top, bottom, edge = 2 * row <= last, 2 * row >= last, 0 in inward
        corners, stripes = max(inward) < 2, row % 2 == 0
        return (True, top, bottom, edge, not edge, corners, stripes, False, False)[habit]

    def hide(self, dice: Dice) -> list[Ship]:
        """The character's fleet. Empty, whatever the dice say, if the ships have no room."""
        from game.naval.shuffle import random_fleet, sure_fleet
        from game.naval.start.computer_fleet import hidden_fleet

        rules = self.rules
        haunt = Rules("", rules.letters, rules.lengths, touching=False)
        cells = [cell_at(row, column) for row in range(rules.size) for column in range(rules.size)]
        haunt.islands = rules.islands + tuple([c for c in cells if not self.suits(self.hides, c)])
        sure = sure_fleet(rules) and sure_fleet(haunt)
        return sure and (
            (random_fleet(haunt, dice) if self.hides else hidden_fleet(rules, self.level, dice))
            or sure
        )

    def draw_islands(self, screen: Screen, chart: Chart) -> None:
        for cell in self.rules.islands:
            screen.stamp(screen.picture(5, 5, _ISLAND), chart.x(cell), chart.y(cell), chart.picture)

    def entry(self, store: Store) -> int:
        return _logbook(store)[self.number]

    def stars(self, store: Store) -> int:
        return bin(self.entry(store) & STARS).count("1")

    def write(self, store: Store, stars: int) -> bool:
        """Stars from different tries add up, and none is a loss. True if they win a new face."""
        book = bytearray(_logbook(store))
        book[self.number] |= stars or _LOST_ONCE + (self.entry(store) & _LOST_ONCE)
        faces = book[0]
        if 0 < self.prize <= bin(book[self.number] & STARS).count("1"):
            from game.captain import FACES

            book[0] |= 1 << self.face - FACES - 1
        store.note(VOYAGE_LOGBOOK, bytes(book))
        return book[0] != faces


def _logbook(store: Store) -> bytes:
    return store.notes.get(VOYAGE_LOGBOOK, bytes(1 + MOST_MISSIONS))
