"""One player's view of a battle: radar, fleet, and the panel beside them."""

from __future__ import annotations

from game import ui
from game.naval.chart import SIDE, SIDE_WIDTH, Chart, side
from game.naval.rules import HIT, MISS, REPLIES, SUNK, last_cell, ship_at
from lib.bitboard import cell_at
from lib.keys import HOLD_B, A

if False:  # Only for annotations.
    from game.app import App
    from game.naval.duel import Duel
    from lib.hardware import Flow, Picture

_FRAME_MS = 130


class View:
    def __init__(self, app: App, sprites: dict[str, Picture], duel: Duel, player: int) -> None:
        self._app = app
        self._sprites = sprites
        self._duel = duel
        self.player = player
        self.seen = 0  # How many shots are on the charts.
        rules = duel.match.rules
        self.cursor = cell_at(rules.size // 2 - 1, rules.size // 2 - 1)
        self.radar = Chart(app.screen, sprites, rules)
        self.fleet = Chart(app.screen, sprites, rules)
        span = 3 * rules.size + 2
        self._map = app.screen.picture(span, span)
        for along in range(2, span, 3):  # A dotted frame: ships would merge with a solid one.
            for edge in (0, span - 1):
                app.screen.fill(along, edge, 1, 1, 1, self._map)
                app.screen.fill(edge, along, 1, 1, 1, self._map)
        for ship in duel.fleets[player]:
            self.fleet.add_ship(ship)
            self._on_map(ship[0], last_cell(ship), 1)

    def add_shot(self) -> Chart:
        """Put the next shot on its chart, off screen."""
        shooter, cell, reply = self._duel.shot(self.seen)
        self.seen += 1
        chart = self.radar if shooter == self.player else self.fleet
        wrecks = self._duel.match.radars[shooter].wrecks
        chart.add_shot(cell, reply, ship_at(wrecks, cell) if reply == SUNK else None)
        if chart is self.fleet and reply != MISS:
            self._on_map(cell, cell, 0)
            self._app.screen.fill(2 + 3 * (cell & 15), 2 + 3 * (cell >> 4), 1, 1, 1, self._map)
        return chart

    def show_shot(self, showing: Chart | None) -> Flow[tuple[Chart, bool]]:
        """The next shot lands. Returns the chart left showing, and whether B was held."""
        app = self._app
        screen = app.screen
        shooter, cell, reply = self._duel.shot(self.seen)
        app.wake()
        app.tunes.play(REPLIES[reply])
        screen.text(app.say("big_" + REPLIES[reply]), SIDE, 0, SIDE_WIDTH, large=True, centred=True)
        yield from ui.breathe(app)
        chart = self.add_shot()
        if chart is showing and reply != SUNK and chart is self.radar:
            chart.repaint(cell, cell)
        else:
            chart.show()
        yield from ui.breathe(app)
        name = self._duel.match.rules.cell_name(cell)
        who = app.say("side_you" if shooter == self.player else "side_they", name)
        screen.fill(SIDE, 16, SIDE_WIDTH, 48, 0)
        screen.text(who, SIDE, 16, SIDE_WIDTH, centred=True)
        screen.text(app.say("side_hold"), SIDE, 56, SIDE_WIDTH, centred=True)
        for frame in range(7 if reply <= HIT else 10):
            if frame < 3 or reply == SUNK and frame == 3:
                screen.stamp_frame(self._sprites["film"], 24 * (3 * reply + frame), 24, 81, 28)
            if frame in (0, 2):
                chart.show_cursor(cell)
            elif frame in (1, 3):
                chart.repaint(cell, cell)
            left_ms = _FRAME_MS
            while left_ms > 0:
                key = yield
                # Once the reply has been seen, an arrow hurries on. A cannot: it may be mashed.
                if key == HOLD_B or 0 < key < A and frame >= 3:
                    chart.repaint(cell, cell)
                    return chart, key == HOLD_B
                left_ms -= app.elapsed_ms
        return chart, False

    def show_panel(self, status: str, hint: str) -> Flow[None]:
        screen = self._app.screen
        duel = self._duel
        screen.fill(SIDE, 0, SIDE_WIDTH, 24, 0)
        self.show_coordinate(self.cursor)
        side(screen, status, row=2)
        for number in range(self.seen - 1, max(self.seen - 14, -1), -1):
            shooter, cell, reply = duel.shot(number)
            if shooter != self.player:  # Their last shot, just above the map that it fell on.
                screen.text("↓" + duel.match.rules.cell_name(cell) + "•×☒"[reply], 96, 4, 32)
                break
        yield from ui.breathe(self._app)
        screen.fill(SIDE, 24, SIDE_WIDTH, 40, 0)
        screen.stamp(self._map, 128 - self._map.width, 24)
        x, y = SIDE, 26
        for length in duel.match.radars[self.player].afloat:
            if x + 4 * length > 95:
                x, y = SIDE, y + 5
            if y < 54:
                screen.fill(x, y, 4 * length - 1, 3, 1)
            x += 4 * length + 2
        side(screen, hint, row=7)

    def show_coordinate(self, cell: int) -> None:
        self._app.screen.text(self._duel.match.rules.cell_name(cell), SIDE, 0, 20, large=True)

    def _on_map(self, first: int, last: int, ink: int) -> None:
        x, y = 1 + 3 * (first & 15), 1 + 3 * (first >> 4)
        width, height = 4 + 3 * (last & 15) - x, 4 + 3 * (last >> 4) - y
        self._app.screen.fill(x, y, width, height, ink, self._map)
