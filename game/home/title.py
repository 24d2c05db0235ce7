"""The title. It is shown at once, and starts to move as soon as title.txt has been read."""

from __future__ import annotations

from game import ui
from game.sprites import load_sprites
from lib.keys import ANSWERS

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow, Picture


def run(app: Kit) -> Flow[None]:
    screen = app.screen
    ship = load_sprites(screen, "game", "title", last="title_ship")["title_ship"]
    screen.fill(0, 0, 128, 64, 0)
    screen.text("BATTAGLIA NAVALE", 0, 0, 128, large=True, centred=True)
    screen.stamp(ship, max(128 - ship.width, 0) // 2, 20)
    screen.text(app.say("hint_start"), 0, 56, 128, centred=True)
    ui.appear(app)
    film = _film(app, ship)
    while (yield) not in ANSWERS:
        next(film)
    yield from ui.heard(app)


def _film(app: Kit, ship: Picture) -> Flow[None]:
    """Its code comes a module a frame, so that a press is heard between them."""
    from game.ui.scenes import Scenes

    yield
    scenes = Scenes(app, "game/title.txt", 64, {"ship": ship})
    yield from scenes.read()
    from game.ui.actors import actors_of

    yield
    actors = yield from actors_of(scenes, "title")
    from game.ui.cartoon import play

    yield
    app.tunes.play("title")
    yield from play(app, scenes.sheet, actors)
