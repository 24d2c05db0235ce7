"""What the umpire asks of Il Sistema Solare. Each hook imports the code of its own stage."""

from __future__ import annotations

import gc

from game import ui
from game.hooks import Hooks
from game.pause import Leave
from game.solar.replay import Table
from game.solar.setup import GAME, SEED_BYTES, Setup
from game.umpire import attend
from lib.loader import Stage

if False:  # Only for annotations.
    from collections.abc import Callable

    from lib.hardware import Flow, Picture
    from lib.lot import Lot
    from lib.texts import Texts

_RULES = bytes((GAME, 1, 0, 0))  # The dealer's options hold, so there is only one set of rules.


class Solar(Hooks):
    setup: Setup
    moves_per_round = 2
    waiting = "say_dealing"

    def menu(self) -> Flow[bool]:
        from game.solar import menu

        if setup := (yield from menu.run(self.app)):
            self.setup = setup
        return setup is not None

    def restore(self, saved: bytes) -> None:
        self.setup = Setup(saved)

    def rules(self) -> bytes:
        return _RULES

    def describe(self, rules: bytes) -> str | None:
        return self.app.say("say_linked_rules") if rules == _RULES else None

    def prepare(self) -> Flow[None]:
        self.setup.seed = self.app.handheld.random_bytes(SEED_BYTES)
        yield

    def header(self) -> bytes:
        return self.setup.pack()

    def open(self, lot: Lot | None) -> Table:
        table = Table(self.app.store.logs)
        if lot:
            table.readers, table.dealer = lot.readers, lot.winner or 0
        return table

    def screens(self, book: Table, resumed: bool) -> Flow[Callable[[], Flow[None]]]:
        """The deal comes first, while there is most room, and the pictures last."""
        app = self.app
        with Stage():
            yield from self._take_seats(book)
        yield from ui.page(app, "", app.say("say_moment" if resumed else "say_dealing"), "")
        app.make_room_for_battle()
        # A module a frame, so that a partner hears from us.
        yield from self._loaded(1)
        import game.solar.flight

        yield from self._loaded(2)
        import game.solar.hand_view

        yield from self._loaded(3)
        import game.solar.hand  # noqa: F401

        yield from self._loaded(4)
        from game.solar.turns import Turns

        with Stage():
            cargo = yield from self._load_cargo()
        app.make_room_for_battle()
        return Turns(app, self.setup, book, resumed, cargo).run

    def _take_seats(self, table: Table) -> Flow[None]:
        from game.solar.deal import deal

        return attend(self.app, table, lambda: deal(self.app, self.setup, table))

    def _load_cargo(self) -> Flow[tuple[dict[str, Picture], Texts]]:
        from game.solar.cargo import for_turns

        return for_turns(self.app)

    def _loaded(self, steps: int) -> Flow[None]:
        yield from ui.progress(self.app, steps, 7)
        gc.collect()  # Compiling needs room, and loose garbage would splinter the heap.

    def award(self, book: Table) -> Flow[None]:
        if book.over():
            # A step a frame, so that a partner hears from us. The first reads the texts again.
            self.app.say("hint_name")
            yield from ui.breathe(self.app)
            import game.solar.hall  # noqa: F401

            yield from ui.breathe(self.app)
            from game.solar.winners import honour

            yield from ui.breathe(self.app)
            self.setup.starter = (book.starter + 1) % 3  # Going first is worth a lot.
            yield from honour(self.app, self.setup, book)

    def show_result(self, book: Table, winner: int | None) -> Flow[None]:
        if not book.over():  # The partner gave up, and no astronaut has won.
            raise Leave
        from game.solar.hall import show_hall

        return show_hall(self.app, "hint_again")

    def show_news(self, news: str) -> None:
        self.app.screen.text(news.replace("\n", " "), 0, 48, 128, centred=True)
