"""The winner's party, and the handing out of medals."""

from __future__ import annotations

from game import ui
from game.sprites import load_sprites
from lib.keys import ANSWERS

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow, Picture
    from lib.texts import Texts

_STEPS, _STEP_MS = 26, 80
_SKY = ((2, 2), (100, 24), (27, 0), (80, 1), (10, 25), (105, 0))  # Where the fireworks go off.
_BURST = "1223"  # The picture of a firework at each step of its life.
_MEDAL_LEAST_MS, _MEDAL_MOST_MS = 1500, 3000


class Party:
    def __init__(self, app: Kit) -> None:
        self._app = app

    def prepare(self, texts: Texts, face: Picture | None, medals: tuple[str, ...]) -> None:
        """Read all that run() needs. `face` is the winner's, if the winner is here."""
        self._face = face
        self._cheer, self._heading = texts.get("wide_victory"), texts.get("say_new_medal")
        self._medals = [
            (name, texts.get("wide_medal_" + name), texts.get("say_medal_" + name))
            for name in medals
        ]
        families = (["party"] if face else []) + (["medal"] if medals else [])
        self._sprites = load_sprites(self._app.screen, "game", *families, stem="trophies")

    def run(self) -> Flow[None]:
        if self._face:
            yield from self._celebrate()
        for name, title, feat in self._medals:
            yield from self._hand_out(name, title, feat)

    def _celebrate(self) -> Flow[None]:
        """The winner pops out of a cup, amid fireworks. A key cuts only long tunes short."""
        app, screen = self._app, self._app.screen
        bursts = [self._sprites["party_firework" + number] for number in _BURST]
        screen.fill(0, 0, 128, 64, 0)
        screen.stamp(self._sprites["party_cup"], 44, 28)
        screen.text(self._cheer, 0, 48, 128, large=True, centred=True)
        tunes = ["win", "victory"]
        step = key = 0
        while step < _STEPS or (tunes or app.tunes.is_playing()) and not key:
            if tunes and not app.tunes.is_playing():
                app.tunes.play(tunes.pop(0))
            height = min(4 * step + 4, 24)
            hop = 3 if step > 5 and step % 4 < 2 else 0
            screen.fill(52, 0, 24, 28, 0)
            screen.stamp_frame(self._face, 0, height, 52, 27 - height - hop)
            for number in range(len(_SKY)):
                x, y = _SKY[number]
                age = (step - number) % len(_SKY)
                if age < len(bursts):
                    screen.stamp(bursts[age], x, y)
                elif age == len(bursts):
                    screen.fill(x, y, bursts[0].width, bursts[0].height, 0)
            left_ms = _STEP_MS
            while left_ms > 0:  # ui.wait() would allocate.
                key = (yield) or key
                left_ms -= app.elapsed_ms
            step += 1

    def _hand_out(self, name: str, title: str, feat: str) -> Flow[None]:
        """A medal stays long enough to be read, and then makes way by itself."""
        app, screen, rim = self._app, self._app.screen, self._sprites["medal_rim"]
        screen.fill(0, 0, 128, 64, 0)
        screen.text(self._heading, 30, 8, 98, centred=True)
        screen.text(title, 30, 24, 98, large=True, centred=True)
        for row, line in enumerate(feat.split("\n")[:2], 6):
            screen.text(line, 0, 8 * row, 128, centred=True)
        screen.stamp(self._sprites["medal_" + name], 6, 17, rim)
        yield from ui.breathe(app)
        app.wake()
        app.tunes.play("medal")
        shown_ms = height = 0
        while shown_ms < (_MEDAL_LEAST_MS if (yield) in ANSWERS else _MEDAL_MOST_MS):
            shown_ms += app.elapsed_ms
            if height < rim.height:  # It is lowered on its ribbon.
                height = min(1 + shown_ms // 8, rim.height)
                screen.stamp_frame(rim, rim.height - height, height, 2, 0)
