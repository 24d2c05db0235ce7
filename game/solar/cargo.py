"""Everything that the turns need from the drive, read before they begin."""

from __future__ import annotations

from game import ui
from game.sprites import load_sprites
from game.texts import Texts

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow, Picture

_FOLDER = "game/solar"


def for_hand(app: App) -> tuple[dict[str, Picture], Texts]:
    sprites = load_sprites(app.screen, _FOLDER, "badge", "card", stem="hand_sprites")
    return sprites, Texts(_FOLDER, app.language, stem="hand_texts")


def for_turns(app: App) -> Flow[tuple[dict[str, Picture], Texts]]:
    """A file a frame, so that a partner hears from us meanwhile."""
    yield from ui.progress(app, 1, 7)
    planets = load_sprites(app.screen, _FOLDER, "planet", "sky", stem="planet_sprites")
    yield from ui.progress(app, 2, 7)
    sprites, texts = for_hand(app)
    sprites.update(planets)
    yield from ui.progress(app, 3, 7)
    sprites.update(load_sprites(app.screen, _FOLDER, "emblem", "space"))
    return sprites, texts
