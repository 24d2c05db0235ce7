"""The end of a match: the party, then the two captains. An arrow turns to the enemy's fleet.

The heap is at its fullest here, so each of those is made in a stage of its own.
"""

from __future__ import annotations

from game import ui
from game.naval.chart import Chart, side
from game.naval.setup import PASS, Setup
from game.umpire.outcome import write_outcome
from lib.keys import A
from lib.loader import Stage

if False:  # Only for annotations.
    from game.app import App
    from game.naval.rules.duel import Duel
    from lib.hardware import Flow, Picture
    from lib.texts import Texts


class Scoreboard:
    def __init__(self, app: App, setup: Setup, duel: Duel, winner: int | None) -> None:
        self.app = app
        self.setup = setup
        self.duel = duel
        self.winner = winner
        self.shared = setup.mode == PASS
        self.won = winner == 0 or self.shared and winner == 1
        self.at_fleet = winner is None  # A void match has nothing to celebrate.
        self.news = ""
        self.chart: Chart | None = None  # Once it has been asked for.

    def run(self, medals: tuple[str, ...]) -> Flow[bool]:
        """True for a rematch."""
        app = self.app
        with Stage():
            yield from self._party(medals)
        tune = yield from self._show()
        if not self.won:
            app.tunes.play(tune)
        yield from ui.calm(app)
        while (key := (yield)) < A:
            if key:
                self.at_fleet = not self.at_fleet
                yield from self._show()
            if app.line and self.news != app.line.news():
                self.news = app.line.news()
                self._show_news()
                app.wake()
        if key == A:
            yield from ui.heard(app)
        return key == A

    def _party(self, medals: tuple[str, ...]) -> Flow[None]:
        with Stage():
            self.captains, face, texts = yield from self._paint()
        self.hints = texts.get("side_to_fleet"), texts.get("side_to_captains")
        yield from ui.breathe(self.app)
        if medals and not self.won:  # Or the medal would look like a victory.
            self.app.screen.fill(0, 0, 128, 64, 0)
            self.app.screen.stamp(self.captains, 0, 0)
            write_outcome(self.app, self.winner, self.shared, 33)
            yield from ui.wait(self.app, 1500)
        from game.captain.victory import Party

        party = Party(self.app)
        party.prepare(texts, face if self.won else None, medals)
        yield from party.run()

    def _paint(self) -> Flow[tuple[Picture, Picture, Texts]]:
        picture = self.app.screen.picture(128, 48)  # While a small heap still has a gap for it.
        from game.naval.result.podium import paint

        return paint(self.app, self.setup, self.duel, self.winner, picture)

    def _draw_fleet(self) -> None:
        from game.naval.result.enemy_fleet import aim_of, chart_of

        # When two share the handheld, show the loser's radar: it has the ships that got away.
        self.chart = chart_of(self.app, self.duel, player=int(self.shared and self.winner == 0))
        self.aim = aim_of(self.app, self.duel, self.shared)

    def _show(self) -> Flow[str]:
        """Returns the name of the outcome's tune."""
        app, screen = self.app, self.app.screen
        if self.at_fleet and not self.chart:
            yield from ui.progress(app, 1, 2)
            with Stage():
                self._draw_fleet()
            yield from ui.breathe(app)
        screen.fill(0, 0, 128, 64, 0)
        if self.at_fleet and self.chart:
            self.chart.show()
            side(screen, self.hints[1], row=4)
            side(screen, self._check(), row=5, rows=2)
        else:
            screen.stamp(self.captains, 0, 0)
            screen.text(self.hints[0], 0, 56, 62)
        tune = write_outcome(app, self.winner, self.shared, 66 if self.at_fleet else 33)
        self._show_news()
        side(screen, app.say("side_rematch"), row=7)
        ui.appear(app)
        return tune

    def _show_news(self) -> None:
        """It takes the place of the least that either page has to say."""
        news = self.app.say(self.news) if self.news else ""
        if self.at_fleet:
            side(self.app.screen, news or self.aim, row=2, rows=2)
        else:
            news = (news or self._check()).replace("\n", " ")
            self.app.screen.text(news, 0, 48, 128, centred=True)

    def _check(self) -> str:
        line, checked = self.app.line, self.duel.fleets[1] and not self.duel.foul
        if not line or line.forfeited() and not (checked or self.duel.foul):
            return ""  # Whoever gives up shows no fleet, and is no cheat for that.
        return self.app.say("side_checked" if checked else "side_unchecked")
