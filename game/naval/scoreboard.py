"""The end of a match: the party, then the two captains. An arrow turns to the enemy's fleet."""

from __future__ import annotations

from game import ui
from game.career import STREAK, career_of
from game.naval.chart import Chart, side
from game.naval.rivalry import face_off
from game.naval.setup import PASS, Setup
from game.outcome import write_outcome
from game.parting import news_of
from game.sprites import load_sprites
from lib.keys import A
from lib.loader import Stage

if False:  # Only for annotations.
    from game.app import App
    from game.naval.duel import Duel
    from lib.hardware import Flow


def run(app: App, setup: Setup, duel: Duel, winner: int | None, medals: int) -> Flow[bool]:
    """True for a rematch."""
    board = _Scoreboard(app, setup, duel, winner)
    yield from board.open(medals)
    yield from ui.calm(app)
    while (key := (yield)) < A:
        if key:
            board.at_fleet = not board.at_fleet
            yield from board.show()
        if board.news != news_of(app.line):
            board.news = news_of(app.line)
            board.show_news()
            app.wake()
    return key == A


class _Scoreboard:
    def __init__(self, app: App, setup: Setup, duel: Duel, winner: int | None) -> None:
        self.app = app
        self.setup = setup
        self.duel = duel
        self.winner = winner
        self.shared = setup.mode == PASS
        self.versus = face_off(app, setup)
        self.at_fleet = winner is None  # A void match has nothing to celebrate.
        self.news = ""
        self.chart: Chart | None = None  # Of the fleet, once it has been asked for.

    def open(self, medals: int) -> Flow[None]:
        app = self.app
        yield from ui.breathe(app)
        self.versus.load()
        yield from ui.breathe(app)
        won = self.winner == 0 or self.shared and self.winner == 1
        with Stage():
            yield from self._party(won, medals)
        tune = yield from self.show()
        if not won:
            app.tunes.play(tune)

    def _party(self, won: bool, medals: int) -> Flow[None]:
        app, versus = self.app, self.versus
        sprites = load_sprites(app.screen, "game", "party", stem="trophies")
        self.crown = sprites["party_crown"]
        if won:
            from game.victory import celebrate

            face = versus.sprites[versus.faces[self.winner or 0]]
            yield from celebrate(app, versus.texts, face, sprites)
        if medals:
            from game.victory import hand_out

            yield from hand_out(app, versus.texts, medals)

    def show(self) -> Flow[str]:
        """Returns the name of the outcome's tune."""
        app, screen = self.app, self.app.screen
        if self.at_fleet and not self.chart:
            yield from ui.progress(app, 1, 2)
            with Stage():
                self._draw_fleet()
            yield from ui.breathe(app)
        screen.fill(0, 0, 128, 64, 0)
        hint = self.versus.texts.get("side_to_captains" if self.at_fleet else "side_to_fleet")
        if self.at_fleet and self.chart:
            self.chart.show()
            side(screen, hint, row=4)
            side(screen, self._check(), row=5, rows=2)
        else:
            self._show_captains()
            screen.text(hint, 0, 56, 62)
        self.show_news()
        side(screen, app.say("side_rematch"), row=7)
        tune = write_outcome(app, self.winner, self.shared, 66 if self.at_fleet else 33)
        ui.appear(app)
        return tune

    def show_news(self) -> None:
        """It takes the place of the least that either page has to say."""
        news = self.app.say(self.news) if self.news else ""
        if self.at_fleet:
            side(self.app.screen, news or self.aim, row=2, rows=2)
        else:
            news = (news or self._check()).replace("\n", " ")
            self.app.screen.text(news, 0, 48, 128, centred=True)

    def _draw_fleet(self) -> None:
        from game.naval.aftermath import aim_of, chart_of

        # When two share the handheld, show the loser's radar: it has the ships that got away.
        self.chart = chart_of(self.app, self.duel, player=int(self.shared and self.winner == 0))
        self.aim = aim_of(self.app, self.duel, self.shared)

    def _show_captains(self) -> None:
        screen, versus = self.app.screen, self.versus
        versus.show(8, 16)
        versus.show_score()
        if self.winner in (0, 1):
            screen.stamp(self.crown, 100 if self.winner else 12, 9)
        streak = career_of(self.app.store)[STREAK]
        if self.winner == 0 and streak > 1 and not self.shared:
            remark = versus.texts.get("side_in_a_row", streak)
        elif self.winner == 1 and not self.shared:
            close = len(self.duel.match.radars[0].afloat) <= 2
            remark = versus.texts.get("side_so_close" if close else "side_next_time")
        else:
            return
        screen.text(remark, 33, 32, 62, centred=True)

    def _check(self) -> str:
        if not self.setup.linked:
            return ""
        checked = self.duel.fleets[1] and not self.duel.foul
        return self.app.say("side_checked" if checked else "side_unchecked")
