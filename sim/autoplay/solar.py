"""Plays Il Sistema Solare by remembering the names that it sees announced."""

from collections.abc import Sequence

from sim.autoplay.glance import Glance, columns_of
from sim.autoplay.player import Held, Player

_WHO = ("title_astronaut", "title_who_1", "title_who_2", "title_who_3")
_POINTER = bytes(columns_of("►")) + b"\0\0"
_OLD_SHARED_WIN = "Vittoria alla pari!"  # As release 1 words it.


class SolarPlayer(Player):
    def __init__(self, held: Held, route: Sequence[str], seed: int, english: bool = False) -> None:
        super().__init__(held, route, seed, english)
        self._taken: set[str] = set()

    def play(self, glance: Glance) -> list[str] | None:
        if glance.shows("wide_landed") or glance.shows("wide_taken"):
            self._taken.add(glance.words(0).partition(" → ")[2])
            return []
        shared_win = glance.shows("title_winners", 0) or glance.reads(_OLD_SHARED_WIN)
        if shared_win or glance.shows("title_winner", 0):
            self.result = "over"
            return []
        if any(glance.shows(title, 0) for title in _WHO) and glance.pointer_row():
            return ["a"]
        if glance.shows("title_order", 0):
            self._taken.clear()
        if glance.shows("say_hidden"):
            return ["a"]
        if glance.shows("hint_hand", 7):
            self.playing = True
            one_card = all(glance.lit(x, 11) for x in range(26, 120))
            return self._in_release_1s_hand(glance) if one_card else self._in_hand(glance)
        # The cards have a pointer, like a menu, also while it is not yet time to pick one.
        return [] if holds_cards(glance) else None

    def _is_free(self, name: str) -> bool:
        # A name misread, or an offer missed while the power was off, must not stall us.
        return not name.endswith("×") and (name not in self._taken or self.chance.random() < 0.01)

    def _in_hand(self, glance: Glance) -> list[str]:
        found = pointed_at(glance)
        if not found:
            return []
        _, side, name = found
        if self._is_free(name):
            return ["a"]
        return ["left", "down"] if side else ["right"]

    def _in_release_1s_hand(self, glance: Glance) -> list[str]:
        if not glance.pointer_row():
            return []
        for row in (2, 4):
            if self._is_free(glance.words(row, 36, 118)):
                return ["a"] if glance.pointer_row() == row else ["down", "a"]
        return ["right"]


def holds_cards(glance: Glance) -> bool:
    """Whether any line has the two ends of a card."""
    return any(
        glance.row(row, 0, 3) == b"\x7f\x41\0" and glance.row(row, 121, 124) == b"\x41\x7f\0"
        for row in range(1, 7)
    )


def pointed_at(glance: Glance) -> tuple[int, int, str] | None:
    """The row, side and name under the pointer. None while the screen is catching up."""
    found = [(row, x) for row in range(1, 7) if (x := glance.row(row).find(_POINTER)) >= 0]
    if len(found) != 1:
        return None
    ((row, x),) = found
    return row, int(x > 3), glance.words(row, x + 6, 120)
