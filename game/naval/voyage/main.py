"""What the umpire asks of the voyage: the sea chart is its menu, and a mission a match."""

from __future__ import annotations

from game import ui
from game.hooks import Hooks
from game.naval.setup import VOYAGE, Setup
from game.naval.voyage.mission import Mission
from game.umpire import Umpire
from lib.loader import Stage
from lib.texts import Texts

if False:  # Only for annotations.
    from collections.abc import Callable
    from typing import Any

    from game.app import App
    from game.naval.voyage.briefing import Cards
    from game.naval.voyage.duel import MissionDuel
    from lib.hardware import Flow
    from lib.lot import Lot


def run(app: App, saved: bytes | None) -> Flow[None]:
    app.texts = Texts("game/naval", app.language, app.texts)
    return Umpire(app, Voyage(app)).run(saved)


def _battle_class() -> type:
    from game.naval.voyage.battle import MissionBattle

    return MissionBattle


class Voyage(Hooks):
    setup: Setup
    mission = Mission()  # The one being played, or played last.
    _stars = 0
    _new_face = False

    if False:  # No mission is linked, so the lobby never asks for these.

        def rules(self) -> bytes: ...
        def describe(self, rules: bytes) -> str | None: ...

    def menu(self) -> Flow[bool]:
        while True:
            ui.one_moment(self.app)
            with Stage():
                mission = self.mission = yield from self._choose()
            self._stars = 0
            ui.one_moment(self.app)
            if not mission.number:
                return False
            with Stage():
                if not (yield from self._cards().brief()):
                    continue
            ui.one_moment(self.app)
            if not mission.puzzle:
                self.setup = Setup(VOYAGE, mission.level, mission.rules)
                return True
            with Stage():  # A puzzle is no match, and leaves a saved one alone.
                solved = yield from self._solve()
            if solved:
                seconds, hints = solved
                quick = seconds <= 60 * mission.minutes
                self._write(1 + 2 * (hints <= mission.hints) + 4 * quick)
                self.app.store.checkpoint()
                with Stage():
                    yield from self.result(None, 0)

    def _choose(self) -> Flow[Mission]:
        from game.naval.voyage.sea_chart import SeaChart

        return SeaChart(self.app).choose(self.mission.number, onward=self._stars > 0)

    def _cards(self) -> Cards:
        from game.naval.voyage.briefing import Cards

        return Cards(self.app, self.mission)

    def _solve(self) -> Flow[tuple[int, int] | None]:
        from game.naval.puzzle.play import play

        return play(self.app, self.mission.level, self.mission.puzzle)

    def prepare(self) -> Flow[None]:
        from game.naval.start.placing import Placing
        from lib.dice import Dice

        theirs = self.mission.hide(Dice(self.app.handheld.random_bytes(8)))
        placing = Placing(self.app, self.setup.rules)
        placing.scenery = self.mission.draw_islands
        self.setup.fleets = [(yield from placing.run()), theirs]
        ui.one_moment(self.app)

    def header(self) -> bytes:
        from game.naval.header import pack_setup

        return pack_setup(self.setup) + self.mission.pack()

    def restore(self, saved: bytes) -> None:
        from game.naval.header import pack_setup, unpack_setup

        self.setup, self.mission = unpack_setup(saved), Mission()
        self.mission.unpack(self.setup.rules, saved[len(pack_setup(self.setup)) :])

    def open(self, lot: Lot | None) -> MissionDuel:
        from game.naval.voyage.duel import MissionDuel

        self.moves_per_round = 1 if self.mission.naps else 2
        return MissionDuel(self.mission, self.setup.fleets, self.app.store.logs)

    def screens(self, book: MissionDuel, resumed: bool) -> Flow[Callable[[], Flow[None]]]:
        from game.naval.battle.loading import to_stations

        battle = yield from to_stations(self.app, self.setup, book, 0, _battle_class)
        for chart in (battle.view.radar, battle.view.fleet):
            self.mission.draw_islands(self.app.screen, chart)
        rules, view = self.setup.rules, battle.view
        while view.cursor in rules.islands or not rules.on_grid(view.cursor):
            view.cursor = (view.cursor + 1) % 256
        return battle.run

    def count(self, winner: int) -> None:
        duel: Any = self.app.book()
        self._write(duel.stars())

    def _write(self, stars: int) -> None:
        self._stars, self._new_face = stars, self.mission.write(self.app.store, stars)

    def result(self, book: MissionDuel | None, winner: int | None) -> Flow[bool]:
        yield from self._cards().debrief(book, self._stars, self._new_face)
        return False  # Another try starts from the sea chart.
