"""A battle against another handheld."""

from __future__ import annotations

from game.line import Line, reopen_line
from game.naval.battle import Battle
from game.naval.linked_duel import LinkedDuel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from game.naval.setup import Setup
    from lib.hardware import Flow


def run(app: App, setup: Setup, saved: bytes | None) -> Flow:
    line = (yield from reopen_line(app, setup.mode, saved)) if saved else app.line
    assert line
    duel = LinkedDuel(setup, line.link, line.number, app.store)
    if not saved:
        duel.promise()
        app.store.begin(setup.pack() + line.pack(), line.link.logs)
    line.referee = duel.update
    duel.update()
    battle = LinkedBattle(app, duel, line)
    yield from line.await_partner(lambda: duel.lot.winner is not None, app.say("say_placing"))
    if saved:
        yield from battle.catch_up()
        waiting = app.say("say_catching_up")
        yield from line.await_partner(lambda: duel.over() or line.link.caught_up(), waiting)
    yield from battle.begin(bool(saved))
    yield from battle.run()
    if duel.match.winner is None:
        line.referee = None
        line.give_up()  # They broke the rules, and there is no more to say.
    else:
        yield from line.settle(lambda: duel.checked)
    return duel


class LinkedBattle(Battle):
    def __init__(self, app: App, duel: LinkedDuel, line: Line) -> None:
        super().__init__(app, duel)
        self._line = line
        self._armed = False

    def our_turn(self) -> Flow:
        yield from self._turn(True, super().our_turn())

    def their_turn(self) -> Flow:
        yield from self._turn(False, super().their_turn())

    def fire(self, cell: int) -> Flow:
        self.duel.fire(cell)  # The line saves it, just before sending it.
        # A reply is usually quicker than redrawing the panel to say that we are waiting for it.
        left_ms = 300
        while left_ms > 0 and self.view.seen == self.duel.shots():
            yield
            left_ms -= self.app.elapsed_ms

    def interrupted(self) -> bool:
        duel = self.duel
        return (
            self.view.seen < duel.shots()
            or self._line.link.status != "up"
            or (not self._armed and duel.may_fire(0))
            or duel.over()
        )

    def _turn(self, armed: bool, turn: Flow) -> Flow:
        self._armed = armed
        if self._line.link.status == "up":
            yield from turn
        else:
            self.showing = None
            yield from self._line.mend(("up", "gave_up"))
            if self._line.link.status == "gave_up" and not self.duel.over():
                self.duel.match.winner = 0
