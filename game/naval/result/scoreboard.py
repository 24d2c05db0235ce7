"""The end of a match: the party, then the two captains. An arrow turns to the enemy's fleet."""

from __future__ import annotations

from game import ui
from game.captain import STREAK, career_of
from game.naval.chart import Chart, side
from game.naval.record import face_off
from game.naval.setup import PASS, Setup
from game.umpire.outcome import write_outcome
from lib.keys import ANSWERS, A

if False:  # Only for annotations.
    from game.app import App
    from game.captain.versus import Versus
    from game.naval.rules.duel import Duel
    from lib.hardware import Flow, Picture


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
        yield from self._party(medals)
        tune = yield from self._show()
        if not self.won:
            app.tunes.play(tune)
        yield from ui.calm(app)
        while (key := (yield)) not in ANSWERS:
            if key:
                self.at_fleet = not self.at_fleet
                yield from self._show()
            if app.connection and self.news != app.connection.news():
                self.news = app.connection.news()
                self._show_news()
                app.wake()
        if key == A:
            yield from ui.heard(app)
        return key == A

    def _party(self, medals: tuple[str, ...]) -> Flow[None]:
        versus = face_off(self.app, self.setup)
        yield from ui.breathe(self.app)
        self.captains = self._paint(versus)
        self.hints = versus.texts.get("side_to_fleet"), versus.texts.get("side_to_captains")
        yield from ui.breathe(self.app)
        if medals and not self.won:  # Or the medal would look like a victory.
            self.app.screen.fill(0, 0, 128, 64, 0)
            self.app.screen.stamp(self.captains, 0, 0)
            write_outcome(self.app, self.winner, self.shared, 33)
            yield from ui.wait(self.app, 1500)
        if self.won or medals:
            from game.captain.victory import Party

            party, face = Party(self.app), versus.sprites[versus.faces[self.winner == 1]]
            party.prepare(versus.texts, face if self.won else None, medals)
            yield from party.run()

    def _paint(self, versus: Versus) -> Picture:
        """The top six rows of the screen: the two captains, their score, and a remark."""
        screen, winner = self.app.screen, self.winner
        picture, streak = screen.picture(128, 48), career_of(self.app.store)[STREAK]
        versus.load("crown")
        versus.show(8, 16, picture)
        versus.show_score(picture)
        if winner in (0, 1):
            screen.stamp(versus.sprites["crown"], 100 if winner else 12, 9, picture)
        remark = ""
        if winner == 0 and streak > 1:
            remark = "side_in_a_row"
        elif winner == 1:
            was_close = len(self.duel.match.radars[0].afloat) <= 2
            remark = "side_so_close" if was_close else "side_next_time"
        if remark and not self.shared:
            screen.text(versus.texts.get(remark, streak), 33, 32, 62, centred=True, onto=picture)
        return picture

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
        line, checked = self.app.connection, self.duel.fleets[1] and not self.duel.foul
        if not line or line.forfeited() and not (checked or self.duel.foul):
            return ""  # Whoever gives up shows no fleet, and is no cheat for that.
        return self.app.say("side_checked" if checked else "side_unchecked")
