"""The pages before and after a mission: what the character says, the stars, and the prize."""

from __future__ import annotations

from game import ui
from game.captain import face_of, own_profile
from game.captain.versus import load_faces
from game.naval.chart import side
from game.naval.voyage.mission import FINALE, LOST_TWICE, STARS
from game.sprites import load_sprites
from lib.texts import Texts

if False:  # Only for annotations.
    from game.app import App
    from game.naval.rules.duel import Duel
    from game.naval.voyage.mission import Mission
    from lib.hardware import Flow, Screen

_BUBBLE_WIDTH, _BUBBLE_LINES = 92, 4


def bubbles(screen: Screen, speech: str) -> list[list[str]]:
    """The lines of each speech bubble. A / begins a new one."""
    found = []
    for part in speech.split("/"):
        lines: list[str] = []
        for line in part.split("\n"):
            for at, word in enumerate(line.split()):
                if at and screen.width_of(lines[-1] + " " + word) <= _BUBBLE_WIDTH:
                    lines[-1] += " " + word
                else:
                    lines.append(word)
        found += [lines[at : at + _BUBBLE_LINES] for at in range(0, len(lines), _BUBBLE_LINES)]
    return found


def party(app: App) -> Flow[None]:
    """For the captain who has come to the end."""
    from game.captain.victory import Party

    face, show = face_of(own_profile(app.store), "face0"), Party(app)
    texts = Texts("game", app.language, stem="captain_texts")
    show.prepare(texts, load_faces(app.screen, [face])[face], ())
    return show.run()


class Briefing:
    def __init__(self, app: App, mission: Mission) -> None:
        self.app = app
        self.mission = mission
        robot = ("easy", "medium", "hard")[mission.level]
        name = "face" + str(mission.face) if mission.face else robot
        self.face = load_faces(app.screen, [name])[name]
        self.sprites = load_sprites(app.screen, "game/naval/voyage", "star", stem="help_pictures")

    def brief(self) -> Flow[bool]:
        """False if the player goes back."""
        app, mission = self.app, self.mission
        for lines in bubbles(app.screen, mission.greeting):
            yield from self._talk(mission.name, lines)
            if not (yield from ui.answer(app)):
                return False
        yield from self._goals("hint_voyage_go", mission.entry(app.store))
        replaces = app.store.match and not mission.puzzle
        return (yield from ui.answer(app)) and (
            not replaces or (yield from ui.ask(app, "ask_replace"))
        )

    def debrief(self, duel: Duel | None, stars: int, new_face: bool) -> Flow[None]:
        app, mission, screen = self.app, self.mission, self.app.screen
        entry = mission.entry(app.store)
        speech = mission.parting
        if not stars:
            beaten = duel and not duel.match.radars[1].afloat
            speech = app.say("say_voyage_sunk" if beaten else "say_voyage_no_shots")
            if entry & (LOST_TWICE | STARS) == LOST_TWICE and mission.number < FINALE:
                speech += "/" + app.say("say_voyage_pass")
        word = app.say("big_win" if stars else "big_loss")
        if stars and mission.number == FINALE:
            yield from party(app)
        else:
            app.tunes.play("win" if stars else "loss")
        for lines in bubbles(screen, speech):
            yield from self._talk(word, lines, large=True)
            yield from self._leave()
        if stars:
            yield from self._goals("hint_ok", entry & ~stars)
            for star in range(3):
                if stars >> star & 1:
                    yield from ui.wait(app, 400)
                    screen.stamp(self.sprites["star_won"], 0, 9 + 16 * star)
                    app.tunes.play("coin")
            yield from self._leave()
        if duel and not stars:
            yield from self._reveal(duel)
        if new_face:
            app.tunes.play("medal")
            lines = app.say("say_voyage_face").split("\n")
            yield from self._talk(app.say("wide_voyage_face"), lines, large=True)
            yield from self._leave()

    def _reveal(self, duel: Duel) -> Flow[None]:
        """The best way to learn a habit."""
        from game.naval.result.enemy_fleet import chart_of

        app = self.app
        chart = chart_of(app, duel, 0)
        yield from ui.page(app, "", "", "")
        self.mission.draw_islands(app.screen, chart)
        chart.show()
        side(app.screen, app.say("say_voyage_ships"), row=2, rows=2, centred=True)
        side(app.screen, app.say("hint_ok"), row=7, centred=True)
        yield from self._leave()

    def _leave(self) -> Flow[None]:
        yield from ui.calm(self.app)
        yield from ui.answer(self.app)

    def _talk(self, title: str, lines: list[str], large: bool = False) -> Flow[None]:
        app, screen = self.app, self.app.screen
        yield from ui.page(app, "" if large else title, "", app.say("hint_ok"))
        top = 20 if large else 16
        if large:
            screen.text(title, 0, 0, 128, large=True, centred=True)
        screen.stamp(self.face, 0, top + 4)
        screen.fill(30, top - 3, 98, 38, 1)
        screen.fill(31, top - 2, 96, 36, 0)
        for step in range(5):  # The bubble's tail.
            screen.fill(26 + step, top + 20 - step, 1, step + 1, 1)
        yield from ui.breathe(app)
        for row, line in enumerate(lines):
            screen.text(line, 33, top + 16 - 4 * len(lines) + 8 * row, _BUBBLE_WIDTH, centred=True)

    def _goals(self, hint: str, stars: int) -> Flow[None]:
        app, mission, say = self.app, self.mission, self.app.say
        first = "shots" if mission.shots else "win", mission.shots
        goals = [first, ("save", mission.save), ("moves", mission.moves)]
        if mission.puzzle:
            goals = [("solve", 0), ("hints", mission.hints), ("minutes", mission.minutes)]
        title = "title_voyage_prize" if mission.stars(app.store) < mission.prize else "title_voyage"
        yield from ui.page(app, say(title, mission.prize), "", say(hint))
        for star, (name, value) in enumerate(goals):
            y = 9 + 16 * star
            app.screen.stamp(self.sprites["star_won" if stars >> star & 1 else "star_left"], 0, y)
            app.screen.text(say("say_voyage_" + name, value), 16, y + 3, 112)
            yield from ui.breathe(app)
