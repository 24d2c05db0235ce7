"""Conducts every match: on one handheld, by cable and by radio. hooks.py is a game's side of it.

The way is menu, prepare, open, play, close, and for a rematch prepare again. Each is a stage, so
a game's code for it is in RAM only meanwhile.
"""

from __future__ import annotations

import gc

from game import ui
from game.hooks import DRAW
from game.pause import Leave, Saved
from lib.loader import Stage
from lib.log import Log

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.hooks import Hooks
    from game.roles import Book
    from game.umpire.connection import Line
    from lib.hardware import Flow
    from lib.lot import Lot

_ROUNDS_PER_SAVE = 5  # On a chip that cannot save every move.
_ROUNDS_PER_RISKY_SAVE = 30  # If a cut inside its erase would lose everything.
_HIGHEST_SCORE = 99


def sit_down(
    app: App, linked: bool, match: Callable[[bytes | None], Flow[bool]], saved: bytes | None
) -> Flow[bool]:
    """A match and its rematches, over one line. True if the player has saved and quit."""
    app.handheld.allow_reload(False)  # A PC that touches the drive would restart it.
    if linked:
        gc.collect()  # Compiling needs room, and loose garbage would splinter the heap.
        import game.umpire.connection  # noqa: F401  It outlasts every stage.
    going_home = False
    try:
        while (yield from match(saved)):
            saved = None
    except Leave as leaving:
        going_home = isinstance(leaving, Saved)
    if app.umpire:
        app.umpire.book = None
    if app.line:
        from game.umpire.link_end import hang_up

        yield from hang_up(app, app.line)
    app.handheld.allow_reload(True)
    return going_home


def attend(app: App, book: Book, screens: Callable[[], Flow[None]]) -> Flow[None]:
    """Run a game's screens to the last move, stepping in whenever the link fails."""
    line = app.line
    if not line:
        yield from screens()
        return

    def held_up() -> bool:
        return not (line.is_up() or app.paused or book.over())

    while not line.cut_short():
        if held_up():
            yield from _hold(line, book, line.is_up)
        elif (yield from ui.unless(held_up, screens())):
            return


def _hold(line: Line, book: Book, ready: Callable[[], bool], body: str = "") -> Flow[None]:
    """Say what is wrong until `ready`. A result that is certain can be had without the partner."""

    def done() -> bool:
        return ready() or book.over() or line.forfeited()

    if not (yield from line.await_partner(done, body, skippable=book.winner() is not None)):
        line.leave()


class Umpire:
    def __init__(self, app: App, game: Hooks, book: Book | None = None) -> None:
        self.app = app
        self.game = game
        self.book = book
        self._was_complete = False
        app.umpire = self

    def run(self, saved: bytes | None) -> Flow[None]:
        """Until the player leaves the game. With `saved`, that match is continued first."""
        if saved:
            self.game.restore(saved)
        while True:
            with Stage():
                if not (saved or (yield from self.game.menu())):
                    return
            if (yield from sit_down(self.app, self.game.setup.linked, self._match, saved)):
                return
            saved = None

    def _match(self, saved: bytes | None) -> Flow[bool]:
        """True for a rematch."""
        self.app.tunes.hush()
        self.book, self._was_complete = None, False
        if not saved:
            yield from self.prepare()
        with Stage(forget=self.game.large):
            book = yield from self.open(saved)
            yield from self._play(book, resumed=bool(saved))
            return (yield from self.close())

    def prepare(self) -> Flow[None]:
        """A match on one handheld is saved here; a linked one, with its promise."""
        app, game = self.app, self.game
        while game.setup.linked:
            line = yield from self.meet()
            with Stage():
                if (yield from ui.unless(line.deserted, game.prepare())):
                    return
            if not (yield from ui.notice(app, line.trouble())):
                raise Leave
        with Stage():
            yield from game.prepare()
            app.store.begin(game.header(), (Log(), Log()))

    def meet(self) -> Flow[Line]:
        with Stage():
            from game.umpire.lobby import meet

            return (yield from meet(self.app, self.game))

    def open(self, saved: bytes | None) -> Flow[Book]:
        """Draw the lot if there is a partner, and read the moves made so far."""
        lot = (yield from self._draw_lot(saved)) if self.game.setup.linked else None
        book = self.book = self.game.open(lot)
        if line := self.app.line:
            line.referee = book.update
        yield from ui.work(self.app, book.update)
        if line and saved:
            yield from _hold(line, book, line.link.caught_up, self.app.say("say_catching_up"))
            yield from ui.work(self.app, book.update)
        return book

    def _draw_lot(self, saved: bytes | None) -> Flow[Lot]:
        with Stage():
            from game.umpire.link_start import start

            return (yield from start(self.app, self.game, saved))

    def _play(self, book: Book, resumed: bool) -> Flow[None]:
        if not (self.app.line and self.app.line.cut_short()):
            with Stage(forget=self.game.large):
                yield from attend(self.app, book, (yield from self.game.screens(book, resumed)))

    def close(self) -> Flow[bool]:
        """The last words, the record and the result. True for a rematch."""
        app, game, book, line = self.app, self.game, self.book, self.app.line
        assert book
        with Stage(forget=game.large):
            with Stage(forget=game.large):
                remark = yield from self._check(book)
            if line and line.forfeited() and not (book.foul or book.complete()):
                remark = "say_gave_up"
            winner = None if book.foul else book.winner() or 0  # Undecided: they gave up.
            yield from ui.progress(app, 3, 4)
            yield from game.award(book)
            self._count(winner)
            app.store.finish()
            yield from ui.progress(app, 4, 4)
            app.wake()
            if remark:
                yield from ui.announce(app, app.say(remark))
            return (yield from game.result(book, winner))

    def _check(self, book: Book) -> Flow[str]:
        app = self.app
        yield from ui.progress(app, 1, 4)
        if app.line:
            from game.umpire.link_end import last_words

            yield from last_words(app, app.line, book)
        yield from ui.progress(app, 2, 4)
        return self.game.check(book)

    def _count(self, winner: int | None) -> None:
        if winner is not None:
            score = self.game.setup.score
            if winner != DRAW:
                score[winner] = min(score[winner] + 1, _HIGHEST_SCORE)
            self.game.count(winner)

    def keep(self) -> None:
        """Called every frame. The line saves a linked move itself, just before it is sent."""
        book, store = self.book, self.app.store
        if not book:
            return
        complete = book.complete()
        if complete and not self._was_complete:
            store.checkpoint()
        elif not self.app.line:
            store.keep()
            rounds = store.unsaved_moves // self.game.moves_per_round
            if rounds >= (_ROUNDS_PER_SAVE if store.erases_safely else _ROUNDS_PER_RISKY_SAVE):
                store.checkpoint_soon()
        self._was_complete = complete

    def may_give_up(self) -> bool:
        book, line = self.book, self.app.line
        return not (book and (book.foul or book.winner() is not None or line and line.forfeited()))

    def give_up(self) -> None:
        """It is a loss, unless the match had not begun or the partner has begun another."""
        line = self.app.line
        if self.book and not (line and line.deserted()):
            self._count(1)
