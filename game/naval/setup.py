"""What is settled before the first shot, and saved with the match."""

from __future__ import annotations

from game.naval.rules import Rules, pack_ships, unpack_rules, unpack_ships

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.naval.rules import Ship

GAME = 1
COMPUTER, PASS, PAPER = 2, 3, 4  # Ways to play, after CABLE and RADIO.
FLEET, TURN, RECORD = 16, 17, 18  # Notes in the store.


class Setup:
    def __init__(self, mode: int, level: int, rules: Rules) -> None:
        self.mode = mode
        self.level = level
        self.rules = rules
        self.starter = 0
        self.score = [0, 0]  # Matches won since these two players sat down.
        self.salt = bytes(16)
        self.fleets: list[list[Ship]] = [[], []]

    def pack(self) -> bytes:
        data = bytes([GAME, self.mode, self.level, self.starter] + self.score) + self.salt
        for part in (self.rules.pack(), pack_ships(self.fleets[0]), pack_ships(self.fleets[1])):
            data += bytes((len(part),)) + part
        return data


def unpack_setup(data: bytes) -> Setup:
    parts = []
    at = 22
    for _ in range(3):
        parts.append(data[at + 1 : at + 1 + data[at]])
        at += 1 + data[at]
    setup = Setup(data[1], data[2], unpack_rules(parts[0]))
    setup.starter, setup.score, setup.salt = data[3], list(data[4:6]), data[6:22]
    setup.fleets = [unpack_ships(parts[1]), unpack_ships(parts[2])]
    return setup
