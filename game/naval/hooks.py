"""What the umpire asks of Battaglia Navale. Each hook imports the code of its own stage."""

from __future__ import annotations

import game.naval.chart  # noqa: F401  Every stage draws one, so it is compiled only once.
from game.hooks import Hooks
from game.naval.setup import PASS, Setup
from lib.loader import Stage

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.naval.rules.duel import Duel
    from game.naval.rules.linked_duel import LinkedDuel
    from lib.hardware import Flow
    from lib.lot import Lot


class Naval(Hooks):
    setup: Setup
    moves_per_round = 2
    waiting = "say_placing"
    _medals: tuple[str, ...] = ()  # Won in this match, and still to be announced.

    def menu(self) -> Flow[bool]:
        from game.naval.start import menu

        if setup := (yield from menu.run(self.app)):
            self.setup = setup
        return setup is not None

    def restore(self, saved: bytes) -> None:
        from game.naval.header import unpack_setup

        self.setup = unpack_setup(saved)

    def rules(self) -> bytes:
        from game.naval.start.offers import fingerprint

        return fingerprint(self.setup.rules)

    def describe(self, rules: bytes) -> str | None:
        from game.naval.start.offers import in_words

        return in_words(self.app, rules, self.setup.rules)

    def adopt(self, rules: bytes) -> None:
        from game.naval.start.offers import known

        self.setup.rules = known(rules, self.setup.rules) or self.setup.rules

    def prepare(self) -> Flow[None]:
        from game.naval.start.fleets_ready import put_to_sea

        return put_to_sea(self.app, self.setup)

    def header(self) -> bytes:
        from game.naval.header import pack_setup

        return pack_setup(self.setup)

    def promise(self) -> bytes:
        from lib.lot import seal

        assert self.app.line
        return seal(b"fleet", self.app.line.link.me, self.setup.secret())

    def open(self, lot: Lot | None) -> Duel:
        app, setup = self.app, self.setup
        if lot and app.line:
            from game.naval.rules.linked_duel import LinkedDuel

            return LinkedDuel(setup, app.line.link, lot, app.store)
        from game.naval.rules.duel import Duel

        return Duel(setup.rules, setup.fleets, app.store.logs, setup.starter)

    def screens(self, book: Duel, resumed: bool) -> Flow[Callable[[], Flow[None]]]:
        from game.naval.battle.loading import toss_up

        return (yield from toss_up(self.app, self.setup, book)).run

    def check(self, book: LinkedDuel) -> str:
        if not self.setup.linked:
            return ""
        from game.naval.rules.fair_play import verdict

        return verdict(book)

    def count(self, winner: int) -> None:
        if self.setup.mode != PASS:
            with Stage():
                from game.naval.result.medals import count_all

                self._medals = count_all(self.app, self.setup, winner)

    def result(self, book: Duel, winner: int | None) -> Flow[bool]:
        from game.naval.result.scoreboard import Scoreboard

        medals, self._medals = self._medals, ()
        return Scoreboard(self.app, self.setup, book, winner).run(medals)
