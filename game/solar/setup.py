"""What is settled before the deal, and saved with the game."""

from __future__ import annotations

GAME = 2
ONE_HANDHELD = 2  # The way to play, after CABLE and RADIO.
PLAYERS, LEVEL, LITTLE_ONES, HALL_OF_FAME = 32, 33, 34, 35  # Notes in the store.


class Setup:
    def __init__(self, data: bytes) -> None:
        self.mode, self.level, self.players, self.starter, self.seat = data[1:6]
        self.linked = self.mode != ONE_HANDHELD
        self.people = list(data[6:9])  # For each astronaut, 1 if a person here plays them.
        self.picks = list(data[9:12])  # Which names of the list are the astronauts.
        self.seed = data[12:20]  # The deal follows from it, so a half-saved one can be finished.

    def pack(self) -> bytes:
        head = [GAME, self.mode, self.level, self.players, self.starter, self.seat]
        return bytes(head + self.people + self.picks) + self.seed
