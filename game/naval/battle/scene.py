"""A shot as a little film beside the radar: a shell leaves or arrives, and then it lands.

These screens only draw. Whoever runs them goes on hearing the buttons.
"""

from __future__ import annotations

from game import ui
from game.naval.chart import SIDE, SIDE_WIDTH, side
from game.naval.rules import HIT, MISS, REPLIES, SUNK

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow, Picture

_FLIGHT_MS, _FRAME_MS, _SINKING_MS, _LINGER_MS = 35, 110, 280, 600
_SUFFERED = ("phew", "ouch", "lost")  # The enemy's miss, hit and sinking, as texts and tunes.
_BURNING = 2  # Frames of the film of scenes, after our ship and our gun.
_SPLASH, _ALARM, _STARS = 0, 2, 4  # Frames of the film of flanks.


class Scene:
    def __init__(self, app: App, sprites: dict[str, Picture]) -> None:
        self._app = app
        self._sprites = sprites
        self.left_ms = 0  # How much longer the last picture should stay.

    def fly(self, ours: bool) -> Flow[None]:
        app = self._app
        app.wake()
        app.tunes.play("fire" if ours else "whistle")
        app.screen.fill(SIDE, 0, SIDE_WIDTH, 32, 0)
        side(app.screen, app.say("side_hold"), row=7)
        yield from ui.breathe(app)
        app.screen.fill(SIDE, 32, SIDE_WIDTH, 24, 0)
        self._stamp("scenes", ours, x=81)
        for step in range(4):
            x, y = (106 + 5 * step, 24 - 8 * step) if ours else (92, 8 * step)
            app.screen.stamp_frame(self._sprites["shells"], 7 * ours, 7, x, y)
            yield from ui.wait(app, _FLIGHT_MS)
            app.screen.fill(x, y, 7, 7, 0)

    def land(self, reply: int, caption: str, ours: bool, word: str = "") -> Flow[None]:
        """Ends as soon as it can be understood, and leaves its last picture to linger."""
        app = self._app
        name = (REPLIES if ours else _SUFFERED)[reply]
        app.tunes.play(name)
        word = app.say("big_" + (word or name))
        app.screen.text(word, SIDE, 0, SIDE_WIDTH, large=True, centred=True)
        for frame in range(4 if reply == SUNK else 3):
            if ours or reply == SUNK:
                self._stamp("film", 3 * reply + frame, x=81)
            else:
                self._stamp("scenes", _BURNING + frame % 2 if reply == HIT else 0, x=81)
            if reply != MISS or not ours:
                flank = _STARS if ours else _SPLASH if reply == MISS else _ALARM
                self._stamp("flanks", flank + (frame + 1) % 2, x=SIDE)
                self._stamp("flanks", flank + (frame + 1) % 2, x=114)
            if frame == 0:
                yield from ui.breathe(app)
                side(app.screen, caption, row=2, rows=2, centred=True)
            yield from ui.wait(app, _SINKING_MS if reply == SUNK else _FRAME_MS)
        self.left_ms = _LINGER_MS

    def linger(self) -> Flow[None]:
        while self.left_ms > 0:
            yield
            self.left_ms -= self._app.elapsed_ms

    def _stamp(self, film: str, frame: int, x: int) -> None:
        self._app.screen.stamp_frame(self._sprites[film], 24 * frame, 24, x, 32)
