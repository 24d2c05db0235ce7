"""A battle against another handheld."""

from __future__ import annotations

from game.naval.battle import Battle

if False:  # Only for annotations.
    from game.naval.chart import Chart
    from lib.hardware import Flow


class LinkedBattle(Battle):
    _armed = False

    def aim(self, chart: Chart, status: str, armed: bool) -> Flow[bool]:
        self._armed = armed
        return super().aim(chart, status, armed)

    def fire(self, cell: int) -> Flow[None]:
        self.duel.fire(cell)  # The connection saves it, just before sending it.
        yield from self.meanwhile(self._reply())

    def _reply(self) -> Flow[None]:
        """It is usually quicker than redrawing the panel to say that we are waiting for it."""
        left_ms = 300
        while left_ms > 0 and self.view.seen == self.duel.shots():
            yield
            left_ms -= self.app.elapsed_ms

    def interrupted(self) -> bool:
        duel = self.duel
        return self.view.seen < duel.shots() or not self._armed and duel.may_fire(0) or duel.over()
