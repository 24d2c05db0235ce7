"""Plays Il Sistema Solare by remembering the names that it sees announced."""

from collections.abc import Sequence

from sim.autoplay.player import Held, Player
from sim.glance import Glance

_WHO = ("title_astronaut", "title_who_1", "title_who_2", "title_who_3")


class SolarPlayer(Player):
    def __init__(self, held: Held, route: Sequence[str], seed: int, english: bool = False) -> None:
        super().__init__(held, route, seed, english)
        self._taken: set[str] = set()

    def play(self, glance: Glance) -> list[str] | None:
        if glance.shows("wide_landed") or glance.shows("wide_taken"):
            self._taken.add(glance.words(0).partition(" → ")[2])
            return []
        if glance.shows("title_winner", 0) or glance.shows("title_winners", 0):
            self.result = "over"
            return []
        if any(glance.shows(title, 0) for title in _WHO) and glance.pointer_row():
            return ["a"]
        if glance.shows("title_order", 0):
            self._taken.clear()
        if glance.shows("hint_hand", 7) and glance.pointer_row():
            self.playing = True
            for row in (2, 4):
                name = glance.words(row, 36, 118)
                # A name misread, or an offer missed while the power was off, must not stall us.
                if not name.endswith("×") and (
                    name not in self._taken or self.chance.random() < 0.01
                ):
                    return ["a"] if glance.pointer_row() == row else ["down", "a"]
            return ["right"]
        return None
