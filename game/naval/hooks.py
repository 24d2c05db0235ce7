"""What the umpire asks of Battaglia Navale. Each hook imports the code of its own stage."""

from __future__ import annotations

from game import ui
from game.hooks import Hooks
from game.naval.chart import side
from game.naval.setup import COMPUTER, PAPER, PASS, Setup
from lib.loader import Stage

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.naval.battle import Battle
    from game.naval.duel import Duel
    from game.naval.linked_duel import LinkedDuel
    from lib.hardware import Flow, Picture
    from lib.lot import Lot


class Naval(Hooks):
    setup: Setup
    waiting = "say_placing"
    _cells: dict[str, Picture] | None = None  # Kept from the battle, for the result.

    def menu(self) -> Flow[bool]:
        from game.naval import menu

        if setup := (yield from menu.run(self.app)):
            self.setup = setup
        return setup is not None

    def restore(self, saved: bytes) -> None:
        from game.naval.header import unpack_setup

        self.setup = unpack_setup(saved)

    def rules(self) -> bytes:
        from game.naval.offers import fingerprint

        return fingerprint(self.setup.rules)

    def describe(self, rules: bytes) -> str | None:
        from game.naval.offers import in_words

        return in_words(self.app, rules, self.setup.rules)

    def adopt(self, rules: bytes) -> None:
        from game.naval.offers import known

        self.setup.rules = known(rules, self.setup.rules) or self.setup.rules

    def prepare(self) -> Flow[None]:
        from game.naval.harbour import put_to_sea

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
            from game.naval.linked_duel import LinkedDuel

            return LinkedDuel(setup, app.line.link, lot, app.store)
        from game.naval.duel import Duel

        return Duel(setup.rules, setup.fleets, app.store.logs, setup.starter)

    def screens(self, book: Duel, resumed: bool) -> Flow[Callable[[], Flow[None]]]:
        return (yield from self.battle(book)).run

    def battle(self, duel: Duel) -> Flow[Battle]:
        app, mode = self.app, self.setup.mode
        sprites, left_ms = yield from self._toss(duel)
        self._cells = dict(sprites)
        del self._cells["film"]
        app.make_room_for_battle()
        import game.naval.battle  # noqa: F401  In two goes, so that a partner hears from us.

        yield from ui.breathe(app)
        left_ms -= app.elapsed_ms
        battle = _battle_class(mode)(app, self.setup, duel, sprites)
        yield from battle.catch_up()
        yield from ui.wait(app, left_ms)
        return battle

    def _toss(self, duel: Duel) -> Flow[tuple[dict[str, Picture], int]]:
        with Stage():
            from game.naval.toss import pictures_and_toss

            return (yield from pictures_and_toss(self.app, self.setup, duel))

    def check(self, book: LinkedDuel) -> str:
        if not self.setup.linked:
            return ""
        from game.naval.fair_play import verdict

        return verdict(book)

    def count(self, winner: int) -> None:
        setup = self.setup
        if setup.mode != PASS:
            from game.naval.record import FRIENDS, count_match

            opponent = setup.level if setup.mode == COMPUTER else FRIENDS
            count_match(self.app.store, opponent, won=winner == 0)

    def show_result(self, book: Duel, winner: int | None) -> Flow[None]:
        from game.naval.scoreboard import show_scoreboard

        cells, self._cells = self._cells, None
        return show_scoreboard(self.app, self.setup, book, winner, cells)

    def show_news(self, news: str) -> None:
        side(self.app.screen, news, row=2, rows=2)


def _battle_class(mode: int) -> type[Battle]:
    if mode == COMPUTER:
        from game.naval.battle_computer import ComputerBattle

        return ComputerBattle
    if mode == PASS:
        from game.naval.battle_pass import PassBattle

        return PassBattle
    if mode == PAPER:
        from game.naval.battle_paper import PaperBattle

        return PaperBattle
    from game.naval.battle_linked import LinkedBattle

    return LinkedBattle
