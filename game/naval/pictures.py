"""Reads the pictures that a chart and a battle need.

Pictures of one size are kept above each other in a film, which takes far less RAM.
"""

from __future__ import annotations

from game.sprites import load_sprites

if False:  # Only for annotations.
    from lib.hardware import Picture, Screen

_FOLDER = "game/naval"


def chart_pictures(screen: Screen) -> dict[str, Picture]:
    sprites = load_sprites(screen, _FOLDER, "cell")
    sprites.update(ship_pictures(screen))
    return sprites


def battle_pictures(screen: Screen) -> dict[str, Picture]:
    drawn = load_sprites(screen, _FOLDER, "cell", "shot")
    shots = "miss1 miss2 miss3 hit1 hit2 hit3 sunk1 sunk2 sunk3 sunk4"
    sprites = {name: each for name, each in drawn.items() if name.startswith("cell")}
    sprites["film"] = _film(screen, drawn, "shot", shots)
    drawn.clear()
    sprites.update(ship_pictures(screen))
    sprites.update(scene_pictures(screen))
    return sprites


def ship_pictures(screen: Screen) -> dict[str, Picture]:
    drawn = load_sprites(screen, _FOLDER, "cell", "ship", "wreck", stem="ship_sprites")
    parts = "stern_across middle_across bow_across stern_down middle_down bow_down alone"
    return {"cell_sea": drawn["cell_sea"], "hulls": _film(screen, drawn, "ship wreck", parts)}


def scene_pictures(screen: Screen) -> dict[str, Picture]:
    drawn = load_sprites(screen, _FOLDER, "shell", "scene", "flank", stem="battle_sprites")
    return {
        "shells": _film(screen, drawn, "shell", "down up"),
        "scenes": _film(screen, drawn, "scene", "ship gun burning1 burning2"),
        "flanks": _film(screen, drawn, "flank", "splash1 splash2 alarm1 alarm2 stars1 stars2"),
    }


def power_pictures(screen: Screen) -> dict[str, Picture]:
    drawn = load_sprites(screen, _FOLDER + "/admiral", "cell", "power")
    sprites = {name: each for name, each in drawn.items() if name.startswith("cell")}
    sprites["powers"] = _film(screen, drawn, "power", "sonar torpedo raid")
    return sprites


def _film(screen: Screen, drawn: dict[str, Picture], families: str, names: str) -> Picture:
    frames = [drawn[family + "_" + name] for family in families.split() for name in names.split()]
    height = frames[0].height
    film = screen.picture(frames[0].width, height * len(frames))
    for number, frame in enumerate(frames):
        screen.stamp(frame, 0, height * number, film)
    return film
