"""Plays a two-player game out of its logs, by the rules in somebody's own State.

People are numbered like their logs, and the State's players by the order in which they move. Each
move also tells how the game stood after it, so two handhelds whose rules differ find out.
"""

from __future__ import annotations

import json

from game.hooks import DRAW
from lib.log import Reader

if False:  # Only for annotations.
    from typing import Any, Protocol

    from lib.link import Link

    class State(Protocol):
        turn: int
        winner: int | None
        me: int  # Set for `draw`: the player who is looking.

        def legal(self, move: Any) -> bool: ...
        def play(self, move: Any) -> None: ...


MOVE = 0x30  # Plus the player whose turn is next, or plus 2 and the winner.
DIFFER = 0x3F
LONGEST_MOVE = 32
MOST_BYTES = 2000  # Of both logs' moves, which leaves room in the save for every note.
_MESSAGES_PER_UPDATE = 4


class TurnLog:
    def __init__(
        self, state: State, readers: tuple[Reader, Reader], starter: int, link: Link | None = None
    ) -> None:
        """`starter` is the person who plays as player 0."""
        self.state = state
        self.starter = starter
        self.made = 0
        self.foul = ""
        self._readers = readers
        self._link = link
        self._listener = Reader(readers[1].log)  # Their DIFFER may come out of turn.
        self._bytes = 0
        self._owned_up = False
        self._standing()

    def person(self) -> int:
        """Whose turn it is."""
        return self.state.turn ^ self.starter

    def may_move(self, person: int) -> bool:
        return not self.over() and self.person() == person and not self._readers[person].waiting()

    def make(self, move: object) -> bool:
        """False if the move is not legal."""
        text = _packed(move)
        move = _unpacked(text)  # Just as the other handheld will have it.
        if not self.state.legal(move):
            return False
        reader = self._readers[self.person()]
        self.state.play(move)
        reader.log.say(bytes((self._standing(),)) + text)
        self._count(reader.take())
        return True

    def update(self) -> bool:
        for _ in range(_MESSAGES_PER_UPDATE):
            if self.over() or not self._readers[self.person()].waiting():
                if self._link and not self._owned_up:
                    self._compare_notes(self._link)
                return False
            message = self._readers[self.person()].take()
            if message and MOVE <= message[0] < DIFFER and not self._replay(message):
                self.foul = "differ"
        return True

    def too_long(self) -> bool:
        return self.state.winner is None and self._bytes >= MOST_BYTES

    def winner(self) -> int | None:
        winner = DRAW if self.too_long() else self.state.winner
        return winner if winner is None or winner == DRAW else winner ^ self.starter

    def over(self) -> bool:
        return self.foul != "" or self.winner() is not None

    def complete(self) -> bool:
        return self.over()

    def _compare_notes(self, link: Link) -> None:
        """Whoever finds that the rules differ says so, as the last word in its log."""
        if self._listener.find(DIFFER) is not None:
            self.foul, self._owned_up = "differ", True
        elif self.foul and not link.recovering:
            link.logs[0].say(bytes((DIFFER,)))
            self._owned_up = True

    def _replay(self, message: bytes) -> bool:
        try:
            move = _unpacked(message[1:])
            if not self.state.legal(move):
                return False
        except (ValueError, TypeError, LookupError):  # It was made under other rules.
            return False
        self.state.play(move)
        self._count(message)
        return message[0] == self._standing()

    def _count(self, message: bytes) -> None:
        self.made += 1
        self._bytes += 1 + len(message)

    def _standing(self) -> int:
        turn, winner = self.state.turn, self.state.winner
        if turn not in (0, 1):
            raise ValueError("turn must be 0 or 1, not " + repr(turn))
        if winner not in (None, 0, 1, DRAW):
            raise ValueError("winner must be None, 0, 1 or DRAW, not " + repr(winner))
        return MOVE + (turn if winner is None else 2 + winner)


def _packed(move: object) -> bytes:
    parts = move if isinstance(move, (tuple, list)) else (move,)
    if not all(isinstance(part, (int, str)) for part in parts):
        raise ValueError("a move is a whole number, a word or a tuple of them, not " + repr(move))
    text = json.dumps(move).encode()
    if len(text) > LONGEST_MOVE:
        raise ValueError("a move may take " + str(LONGEST_MOVE) + " letters: " + repr(move))
    return text


def _unpacked(text: bytes) -> object:
    move = json.loads(text.decode())
    return tuple(move) if isinstance(move, list) else move
