"""What the umpire asks of a game, in the order in which it asks.

A game of two players who take turns needs none of this: see two_players.py.
"""

from __future__ import annotations

if False:  # Only for annotations.
    from collections.abc import Callable
    from typing import Any

    from game.app import App
    from game.roles import Book, Setup
    from lib.hardware import Flow
    from lib.lot import Lot

CABLE, RADIO = 0, 1  # The first two ways to play any game.
DRAW = 2  # As a winner, beside 0 and 1.


class Hooks:
    setup: Setup
    large = True  # Whether its code must leave RAM between one stage and the next.
    waiting = "say_catching_up"  # The text shown until the partner is ready to play.

    def __init__(self, app: App, setup: Setup | None = None) -> None:
        self.app = app
        if setup:
            self.setup = setup

    def menu(self) -> Flow[bool]:
        """Fill in `setup`, or return False to leave the game."""
        raise NotImplementedError

    def restore(self, saved: bytes) -> None:
        """Fill in `setup` from what header() gave."""
        raise NotImplementedError

    def rules(self) -> bytes:
        """For the lobby: the game's number, and three bytes for the rules that we offer."""
        raise NotImplementedError

    def describe(self, rules: bytes) -> str | None:
        """Such rules in the players' words, or None if we cannot play them."""
        raise NotImplementedError

    def adopt(self, rules: bytes) -> None:
        """The two players have agreed on these."""

    def prepare(self) -> Flow[None]:
        """Whatever a player does before the match is saved."""
        yield

    def header(self) -> bytes:
        """What is saved beside the logs. It starts with the game's number."""
        raise NotImplementedError

    def promise(self) -> bytes:
        """What a linked handheld seals before the lot."""
        return b""

    def open(self, lot: Lot | None) -> Book:
        """A book on the store's logs, which the next hooks are given. Only a link has a lot."""
        raise NotImplementedError

    def screens(self, book: Any, resumed: bool) -> Flow[Callable[[], Flow[None]]]:
        """Get ready, and return what plays to the last move.

        The umpire drops those screens when the link fails, and calls for them again afterwards.
        """
        raise NotImplementedError

    def check(self, book: Any) -> str:
        """After the last move: the name of a text that the players must see, or nothing."""
        return ""

    def count(self, winner: int) -> None:
        """Change the notes that keep a record. They are saved as the match is dropped."""

    def award(self, book: Any) -> Flow[None]:
        """Screens that a power cut must not cost the winner."""
        yield

    def show_result(self, book: Any, winner: int | None) -> Flow[None]:
        """Draw the last screen, where A asks for a rematch. A void match has no winner."""
        raise NotImplementedError

    def show_news(self, news: str) -> None:
        """Add two short lines about the other player to that screen."""
        raise NotImplementedError
