"""A duel against another handheld. At the end, each shows the fleet that it sealed."""

from __future__ import annotations

from game.naval.rules.duel import Duel

if False:  # Only for annotations.
    from game.naval.setup import Setup
    from lib.link import Link
    from lib.lot import Lot
    from lib.store import Store

REVEAL = 0x14


class LinkedDuel(Duel):
    """This handheld is player 0."""

    def __init__(self, setup: Setup, link: Link, lot: Lot, store: Store) -> None:
        super().__init__(setup.rules, [setup.fleets[0], []], link.logs, lot.winner or 0)
        self.readers = lot.readers
        self.link = link
        self._store = store
        self._setup = setup
        self._revealed = False
        self.their_seal = lot.game_promise
        self.their_secret: bytes | None = None  # Once shown. fair_play.py checks it.

    def may_speak(self) -> bool:
        return not self.link.recovering and super().may_speak()

    def complete(self) -> bool:
        return self.their_secret is not None

    def update(self) -> bool:
        if self.match.winner is None:
            return super().update()
        ours, theirs = self.readers
        if not self._revealed:
            self._revealed = ours.find(REVEAL) is not None
            if not (self._revealed or self.link.recovering):
                ours.log.say(bytes((REVEAL,)) + self._setup.secret())
        elif self.their_secret is None:
            self.their_secret = theirs.find(REVEAL)
            if self.their_secret is not None:
                self._store.checkpoint()  # Once it hears that we have all, the partner may move on.
        return False
