"""The battle screen. Each way to play fills in only where the opponent's moves come from."""

from __future__ import annotations

from game import ui
from game.naval.chart import Chart, moved
from game.naval.rules import SALVO
from game.naval.view import View
from game.pause import pause
from lib.keys import HOLD_B, A, B

if False:  # Only for annotations.
    from game.app import App
    from game.naval.duel import Duel
    from game.naval.setup import Setup
    from lib.hardware import Flow, Picture

_LONGEST_SALVO = 13  # With the shot before it.


class Battle:
    pause_item = ""

    def __init__(self, app: App, setup: Setup, duel: Duel, sprites: dict[str, Picture]) -> None:
        self.app = app
        self.setup = setup
        self.duel = duel
        self.sprites = sprites
        self.view = View(app, sprites, duel, 0)
        self.showing: Chart | None = None  # None when another screen has covered the grid.

    def catch_up(self) -> Flow[None]:
        """Bring the charts up to date, without the fireworks."""
        while self.view.seen < self.duel.shots():
            self.view.add_shot()
            yield from ui.breathe(self.app)

    def run(self) -> Flow[None]:
        """Play to the end. After a break, it can be called again."""
        self.showing = None
        while not self.duel.over() or self.view.seen < self.duel.shots():
            if self.view.seen < self.duel.shots():
                yield from self.show_shot()
            elif self.duel.may_fire(self.view.player):
                yield from self.our_turn()
            else:
                yield from self.their_turn()

    def show_shot(self) -> Flow[None]:
        if self.duel.shots() - self.view.seen > _LONGEST_SALVO:  # A long backlog.
            self.view.add_shot()
            self.showing = None
            yield from ui.breathe(self.app)
        else:
            self.showing, menu_wanted = yield from self.view.show_shot(self.showing)
            if menu_wanted and not self.duel.over():  # It is too late to give up.
                yield from self.paused()

    def our_turn(self) -> Flow[None]:
        match = self.duel.match
        if match.last_turn():
            status = self.app.say("side_last_turn")
        elif match.rules.turn == SALVO:
            status = self.app.say("side_salvo", match.shots_left)
        else:
            status = self.app.say("side_your_turn")
        if (yield from self.aim(self.view.radar, status, armed=True)):
            yield from self.fire(self.view.cursor)

    def their_turn(self) -> Flow[None]:
        yield from self.aim(self.view.radar, self.app.say("side_their_turn"), armed=False)

    def fire(self, cell: int) -> Flow[None]:
        self.duel.fire(cell)
        yield from ui.breathe(self.app)

    def save(self) -> None:
        """At once. The umpire would do it at the end of the frame."""
        self.app.store.keep()

    def interrupted(self) -> bool:
        """Called every frame while aiming: whether something has happened that must be shown."""
        return False

    def paused(self) -> Flow[bool]:
        self.showing = None
        return (yield from pause(self.app, self.pause_item))

    def aim(self, chart: Chart, status: str, armed: bool) -> Flow[bool]:
        """Let the cursor roam. True when A fires at it, False if the screen must start over."""
        app, view = self.app, self.view
        size = self.duel.match.rules.size
        other = view.fleet if chart is view.radar else view.radar
        hint = "side_hold" if not armed else "side_fire" if chart is view.radar else "side_enter"
        yield from self._show(chart, status, hint)
        while not self.interrupted():
            key = yield
            if not key:
                continue
            if key == HOLD_B:
                yield from self.paused()
                return False
            if self.showing is other:  # Any key ends a look at the other grid.
                yield from self._show(chart, status, hint)
            elif key == B:
                name = "side_fleet" if other is view.fleet else "side_radar"
                yield from self._show(other, app.say(name), "side_hold", cursor=False)
            elif key != A:
                chart.repaint(view.cursor, view.cursor)
                view.cursor = moved(view.cursor, key, size, size)
                chart.show_cursor(view.cursor)
                view.show_coordinate(view.cursor)
            elif armed and self.duel.match.may_fire(view.cursor):
                return True
            else:
                app.tunes.play("no")
        return False

    def _show(self, chart: Chart, status: str, hint: str, cursor: bool = True) -> Flow[None]:
        if self.showing is not chart or not cursor:
            self.showing = chart
            chart.show()
        if cursor:
            chart.show_cursor(self.view.cursor)
        yield from ui.breathe(self.app)
        yield from self.view.show_panel(status, self.app.say(hint))
        ui.appear(self.app)
