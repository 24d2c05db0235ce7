"""A battle against another handheld."""

from __future__ import annotations

from game.naval.battle import Battle

if False:  # Only for annotations.
    from game.naval.chart import Chart
    from game.naval.linked_duel import LinkedDuel
    from lib.hardware import Flow


class LinkedBattle(Battle):
    duel: LinkedDuel
    _armed = False

    def aim(self, chart: Chart, status: str, armed: bool) -> Flow:
        self._armed = armed
        link, line = self.duel.link, self.app.line
        assert line
        if link.status == "up":
            return (yield from super().aim(chart, status, armed))
        self.showing = None
        yield from line.await_partner(lambda: link.status in ("up", "gave_up"))
        if line.forfeited() and not self.duel.over():
            self.duel.match.winner = 0
        return False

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
            or duel.link.status != "up"
            or (not self._armed and duel.may_fire(0))
            or duel.over()
        )
