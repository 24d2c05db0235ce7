"""Reads a file of moving pictures. The top of game/title.txt tells how they are written.

It works a little at a time, so that a press need not wait for it.
"""

from __future__ import annotations

from game import ui
from game.sprites import checked_name, picture_of
from lib.entries import entries, mistake

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow, Picture

    Pose = tuple[Picture, int, int]
    Actor = list[Pose | None]  # One for each beat, round and round. None while it is hidden.

_MOST_BEATS = 200


class Scenes:
    def __init__(self, app: Kit, path: str, props: dict[str, Picture]) -> None:
        self._app = app
        self._path = path
        self._props = props
        self.names: list[str] = []  # In the file's order.
        self._scripts: dict[str, tuple[int, list[str]]] = {}

    def read(self) -> Flow[None]:
        for title, line, lines in entries(self._path):
            if title.startswith("scene_"):
                self.names.append(title[6:])
                self._scripts[title[6:]] = line, lines
            else:
                name = checked_name(self._path, title, line, lines)
                self._props[name] = picture_of(self._app.screen, lines)
            yield from ui.breathe(self._app)

    def actors(self, scene: str) -> Flow[list[Actor]]:
        if scene not in self._scripts:
            raise mistake(self._path, 1, "scene_" + scene + " is missing")
        first, script = self._scripts[scene]
        actors = []
        for line, steps in enumerate(script, first):
            actor: Actor = []
            for step in steps.rstrip(",").split(","):
                actor += self._poses(step, line, _MOST_BEATS - len(actor))
                yield from ui.breathe(self._app)
            actors.append(actor)
        return actors

    def _poses(self, step: str, line: int, most: int) -> Actor:
        words = step.lower().split()
        hidden = words[:1] == ["-"]
        numbers = [0, 0] * hidden + [int(word) if word.isdigit() else 999 for word in words[1:]]
        x, y, beats = (numbers + [1, 1, 1])[:3]
        if not (2 <= len(numbers) <= 3 and x < 128 and y < 64 and 0 < beats <= most):
            raise mistake(self._path, line, step.strip() + ": name, x, y, beats")
        return [None if hidden else (self._prop(words[0], line), x, y)] * beats

    def _prop(self, name: str, line: int) -> Picture:
        """A picture; or a text, which is made into one so that showing it allocates nothing."""
        if name not in self._props:
            if not name.startswith(("say_", "big_", "wide_")):
                raise mistake(self._path, line, "no picture is called " + name)
            screen, large = self._app.screen, name[:4] != "say_"
            strip = screen.picture(128, 16 if large else 8)
            width = screen.text(self._app.say(name), 0, 0, 128, large=large, onto=strip)
            self._props[name] = screen.picture(min(max(width, 1), 128), strip.height)
            screen.stamp(strip, 0, 0, self._props[name])
        return self._props[name]
