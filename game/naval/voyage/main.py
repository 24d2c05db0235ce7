"""What the umpire asks of the voyage: the sea chart is its menu, and a mission a match."""

from __future__ import annotations

from game import ui
from game.hooks import Hooks
from game.naval.chart import battle_pictures
from game.naval.setup import VOYAGE, Setup, pack_setup, unpack_setup
from game.naval.voyage.mission import Mission, stars_for
from game.umpire import Umpire
from lib.texts import Texts

if False:  # Only for annotations.
    from collections.abc import Callable
    from typing import Any

    from game.app import App
    from game.naval.voyage.duel import MissionDuel
    from lib.hardware import Flow
    from lib.lot import Lot


def run(app: App, saved: bytes | None) -> Flow[None]:
    app.texts = Texts("game/naval", app.language, app.texts)
    return Umpire(app, Voyage(app)).run(saved)


class Voyage(Hooks):
    setup: Setup
    mission = Mission()  # The one being played, or played last.
    _stars = 0
    _new_face = False

    if False:  # No mission is linked, so the lobby never asks for these.

        def rules(self) -> bytes: ...
        def describe(self, rules: bytes) -> str | None: ...

    def menu(self) -> Flow[bool]:
        ui.one_moment(self.app)
        from game.naval.voyage.briefing import Briefing
        from game.naval.voyage.sea_chart import SeaChart

        while True:
            last, onward, self._stars = self.mission.number, self._stars > 0, 0
            mission = self.mission = yield from SeaChart(self.app).choose(last, onward)
            ui.one_moment(self.app)
            if not mission.number:
                return False
            is_taken = yield from Briefing(self.app, mission).brief()
            ui.one_moment(self.app)
            if is_taken and mission.puzzle:  # That is no match, and leaves a saved one alone.
                yield from self._solve()
                ui.one_moment(self.app)
            elif is_taken:
                self.setup = Setup(VOYAGE, mission.level, mission.rules)
                return True

    def _solve(self) -> Flow[None]:
        from game.naval.puzzle.play import play

        mission = self.mission
        if solved := (yield from play(self.app, mission.level, mission.puzzle)):
            seconds, hints = solved
            self._write(stars_for(hints <= mission.hints, seconds <= 60 * mission.minutes))
            self.app.store.checkpoint()
            yield from self.result(None, 0)

    def prepare(self) -> Flow[None]:
        from game.naval.start.placing import Placing
        from lib.dice import Dice

        theirs = self.mission.hide(Dice(self.app.handheld.random_bytes(8)))
        placing = Placing(self.app, self.setup.rules)
        placing.scenery = self.mission.draw_islands
        self.setup.fleets = [(yield from placing.run()), theirs]
        ui.one_moment(self.app)

    def header(self) -> bytes:
        return pack_setup(self.setup) + self.mission.pack()

    def restore(self, saved: bytes) -> None:
        self.setup, self.mission = unpack_setup(saved), Mission()
        self.mission.unpack(self.setup.rules, saved[len(pack_setup(self.setup)) :])

    def open(self, lot: Lot | None) -> MissionDuel:
        from game.naval.voyage.duel import MissionDuel

        self.moves_per_round = 1 if self.mission.naps else 2
        return MissionDuel(self.mission, self.setup.fleets, self.app.store.logs)

    def screens(self, book: MissionDuel, resumed: bool) -> Flow[Callable[[], Flow[None]]]:
        pictures = battle_pictures(self.app.screen, with_powers=bool(book.admiral))
        from game.naval.voyage.battle import MissionBattle

        battle = MissionBattle(self.app, self.setup, book, pictures)
        yield from battle.catch_up()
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
        from game.naval.voyage.briefing import Briefing

        yield from Briefing(self.app, self.mission).debrief(book, self._stars, self._new_face)
        return False  # Another try starts from the sea chart.
