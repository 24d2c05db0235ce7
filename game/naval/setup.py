"""What is settled before the first shot, and saved with the match."""

from __future__ import annotations

from game.naval.rules import Rules, pack_ships

if False:  # Only for annotations.
    from game.naval.rules import Ship

GAME = 1
COMPUTER, PASS, PAPER, VOYAGE = 2, 3, 4, 5  # Ways to play, after CABLE and RADIO.
FLEET, TURN, RECORD = 16, 17, 18  # Notes in the store.
HIDDEN = 19  # Another: 1 if one's own fleet is shown only when asked for.


class Setup:
    def __init__(self, mode: int, level: int, rules: Rules) -> None:
        self.mode = mode
        self.linked = mode < COMPUTER
        self.level = level
        self.rules = rules
        rules.repeats = mode == PAPER
        self.starter = 0
        self.by_lot = True  # Against paper, the players may choose who starts instead.
        self.score = [0, 0]  # Matches won since these two players sat down.
        self.salt = bytes(16)
        self.fleets: list[list[Ship]] = [[], []]

    def secret(self) -> bytes:
        """What a linked handheld seals before the match, and shows after it."""
        return self.salt + pack_ships(self.fleets[0])
