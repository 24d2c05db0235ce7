"""Everything that the turns need from the drive, read before they begin."""

from __future__ import annotations

import gc

from game import ui
from game.sprites import checked_name, load_sprites
from lib.entries import entries
from lib.texts import Texts

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow, Picture

_FOLDER = "game/solar"
_PLANETS = "game/solar/planet_sprites.txt"


def for_hand(app: App) -> tuple[dict[str, Picture], Texts]:
    sprites = load_sprites(app.screen, _FOLDER, "badge", "card", stem="hand_sprites")
    return sprites, Texts(_FOLDER, app.language, stem="hand_texts")


def for_turns(app: App) -> Flow[tuple[dict[str, Picture], Texts]]:
    """A file a frame, so that a partner hears from us meanwhile."""
    yield from ui.progress(app, 5, 7)
    planets = yield from _planets(app)
    yield from ui.progress(app, 6, 7)
    sprites, texts = for_hand(app)
    sprites.update(planets)
    yield from ui.progress(app, 7, 7)
    sprites.update(load_sprites(app.screen, _FOLDER, "emblem", "space"))
    return sprites, texts


def _planets(app: App) -> Flow[dict[str, Picture]]:
    """Row by row: by now a small heap has no gaps for the strips that load_sprites() reads."""
    screen = app.screen
    planets = {}
    for title, line, rows in entries(_PLANETS):
        name = checked_name(_PLANETS, title, line, rows)
        gc.collect()  # So that the pictures are packed together.
        planet = planets[name] = screen.picture(len(rows[0]), len(rows))
        for y, row in enumerate(rows):
            screen.stamp(screen.picture(len(row), 1, row.encode()), 0, y, planet)
        rows.clear()
        gc.collect()
        yield from ui.breathe(app)
    return planets
