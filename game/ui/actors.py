"""Turns the lines of a scene into actors. The top of game/title.txt tells how they are written."""

from __future__ import annotations

from game import ui
from lib.entries import mistake
from lib.lines import whole_number

if False:  # Only for annotations.
    from game.ui.scenes import Scenes
    from lib.hardware import Flow, Picture
    from lib.slips import Place

    Pose = tuple[Picture, int, int]
    Actor = list[Pose | None]  # One for each beat, round and round. None while it is hidden.

_MOST_BEATS = 200


def actors_of(scenes: Scenes, name: str) -> Flow[list[Actor]]:
    if name not in scenes.scripts:
        raise mistake(scenes.path, 1, "missing", "scene_" + name)
    actors = []
    for row, steps in enumerate(scenes.scripts[name][1].split("\n")):
        line = "scene_" + name, row
        actor: Actor = []
        for step in steps.rstrip(",").split(","):
            actor += _poses(scenes, step, line, _MOST_BEATS - len(actor))
            yield from ui.breathe(scenes.app)
        actors.append(actor)
    return actors


def _poses(scenes: Scenes, step: str, line: Place, most: int) -> Actor:
    words = step.lower().split()
    hidden = words[:1] == ["-"]
    numbers = [whole_number(word, 999) for word in words[1:]]
    if hidden:
        numbers = [0, 0] + numbers
    x, y, beats = (numbers + [1, 1, 1])[:3]
    if not (2 <= len(numbers) <= 3 and x < 128 and y < scenes.sheet.height and 0 < beats <= most):
        raise mistake(scenes.path, line, "step", step.strip())
    return [None if hidden else (scenes.prop(words[0], line), x, y)] * beats
