"""What is settled before the deal, and saved with the game."""

from __future__ import annotations

import struct

GAME = 2
FEWEST, MOST = 20, 64  # Players.
ASTRONAUTS = 3
ONE_HANDHELD = 2  # The way to play, after CABLE and RADIO.
# The game, mode, level, number of players, who starts and our seat; then people, picks and seed.
_SETUP = "<6B3s3s8s"
SEED_BYTES = 8


class Setup:
    def __init__(self, data: bytes) -> None:
        """`data` may end before the seed."""
        *numbers, people, picks, seed = struct.unpack_from(_SETUP, data + bytes(SEED_BYTES))
        _, self.mode, self.level, self.players, self.starter, self.seat = numbers
        self.linked = self.mode != ONE_HANDHELD
        self.people = list(people)  # For each astronaut, 1 if a person here plays them.
        self.picks = list(picks)  # Which names of the list are the astronauts.
        self.seed = seed  # The deal follows from it, so a half-saved one can be finished.
        self.score = [0, 0]  # For the umpire. This game never adds to it.

    def pack(self) -> bytes:
        head = (GAME, self.mode, self.level, self.players, self.starter, self.seat)
        return struct.pack(_SETUP, *(head + (bytes(self.people), bytes(self.picks), self.seed)))
