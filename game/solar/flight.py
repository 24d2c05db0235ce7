"""What everyone watches: the crew, each rocket's trip, and the return to Earth."""

from __future__ import annotations

from game import ui
from lib.keys import B

if False:  # Only for annotations.
    from game.app import App
    from game.solar.table import Table
    from lib.hardware import Flow, Picture

_CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 '-."
_EARTH_X, _PLANET_X = 20, 92  # Where the rocket stands at each end.


class Flight:
    def __init__(self, app: App, sprites: dict[str, Picture], table: Table) -> None:
        self._app = app
        self._sprites = sprites
        self._table = table
        self._menu_wanted = False

    def introduce(self, people: list[int]) -> Flow[None]:
        app = self._app
        yield from ui.page(app, app.say("title_order"), "", app.say("hint_ok"))
        for place in range(3):
            seat = (self._table.starter + place) % 3
            you = app.say("say_you") if people[seat] and sum(people) == 1 else ""
            app.screen.stamp(self._sprites["emblem_" + str(seat + 1)], 6, 9 + 15 * place)
            app.screen.text(self._name(seat) + " " + you, 22, 11 + 15 * place, 106)
            yield from ui.breathe(app)
        app.tunes.play("start")
        yield from ui.answer(app)

    def announce(self, number: int) -> Flow[bool]:
        """One offer, told once. True if B was pressed meanwhile."""
        app, table = self._app, self._table
        seat, name = table.offers[number] >> 6, self._name(table.announced[number])
        self._menu_wanted = False
        yield from self._scene(seat, self._name(seat) + " → " + name)
        # The large letters have no accents; such a name is clearer in small ones.
        large = not name.upper().strip(_CAPITALS)
        name, y = (name.upper(), 8) if large else (name, 16)
        app.screen.text(name, 18, y, 92, large=large, centred=True)
        app.screen.stamp(self._sprites["space_planet"], 110, 30)
        app.tunes.play("launch")
        yield from self._fly(_EARTH_X, _PLANET_X)
        landed = table.accepted(number)
        app.tunes.play("landing" if landed else "wasted")
        verdict = app.say("wide_landed" if landed else "wide_taken")
        app.screen.text(verdict, 0, 48, 128, large=True, centred=True)
        if landed:
            app.screen.fill(_PLANET_X, 32, 16, 12, 0)
            app.screen.stamp(self._sprites["space_flag"], 114, 24)
            app.screen.stamp(self._sprites["space_landed"], 98, 30)
        else:
            yield from self._fly(_PLANET_X, _EARTH_X)
        yield from self._wait(1100 if landed else 600)
        return self._menu_wanted

    def go_home(self, seat: int) -> Flow[None]:
        app = self._app
        yield from self._scene(seat, self._name(seat))
        app.screen.text(app.say("say_going_home"), 18, 16, 92, centred=True)
        app.tunes.play("home")
        yield from self._fly(_PLANET_X, _EARTH_X)
        yield from self._wait(900)

    def _name(self, player: int) -> str:
        return self._table.name(player, self._app.language)

    def _scene(self, seat: int, title: str) -> Flow[None]:
        app = self._app
        app.wake()
        yield from ui.page(app, title, "", "")
        app.screen.stamp(self._sprites["space_earth"], 2, 30)
        app.screen.stamp(self._sprites["emblem_" + str(seat + 1)], 4, 10)

    def _fly(self, start: int, end: int) -> Flow[None]:
        screen = self._app.screen
        rocket = self._sprites["space_out" if end > start else "space_back"]
        step = 6 if end > start else -6
        for x in range(start, end + step, step):
            if x != start:
                screen.fill(x - step, 32, 16, 8, 0)
            screen.stamp(rocket, x, 32)
            yield from self._wait(40)

    def _wait(self, left_ms: int) -> Flow[None]:
        while left_ms > 0:
            if (yield) >= B:
                self._menu_wanted = True
            left_ms -= self._app.elapsed_ms
