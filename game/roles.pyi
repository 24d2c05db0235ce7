"""The parts that objects play in a match. Only mypy reads this."""

from typing import Protocol

class Book(Protocol):
    """A match, played out of its two logs. It does no I/O."""

    foul: str  # Why the match does not count, or empty.
    def update(self) -> bool:
        """Read a few more messages. False once there are none."""
    def winner(self) -> int | None:
        """The log's number, or DRAW, as soon as no move can change it."""
    def over(self) -> bool:
        """Whether the last move has been made."""
    def complete(self) -> bool:
        """Whether the partner has nothing more to tell, either."""

class Setup(Protocol):
    """What the players chose, which lasts through every rematch."""

    mode: int
    linked: bool
    score: list[int]

class Partner(Protocol):
    """What the pause menu knows of the Connection."""

    def give_up(self) -> None: ...

class Conductor(Protocol):
    """What the loop and the pause menu know of the Umpire."""

    book: Book | None
    def keep(self) -> None: ...
    def may_give_up(self) -> bool: ...
    def give_up(self) -> None: ...
