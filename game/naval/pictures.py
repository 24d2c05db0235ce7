"""Reads the pictures that a chart and a battle need."""

from __future__ import annotations

from game.naval.rules import REPLIES, SUNK
from game.sprites import load_sprites

if False:  # Only for annotations.
    from lib.hardware import Picture, Screen


def chart_pictures(screen: Screen) -> dict[str, Picture]:
    return load_sprites(screen, "game/naval", "cell")


def battle_pictures(screen: Screen) -> dict[str, Picture]:
    """Those, and a film with the frames of all three replies, which takes a third less RAM."""
    sprites = load_sprites(screen, "game/naval", "cell", "shot")
    film = screen.picture(32, 240)
    for reply, name in enumerate(REPLIES):
        for frame in range(4 if reply == SUNK else 3):
            picture = sprites["shot_" + name + str(frame + 1)]
            screen.stamp(picture, 0, 24 * (3 * reply + frame), film)
    kept = {name: each for name, each in sprites.items() if name.startswith("cell")}
    kept["film"] = film
    return kept
