"""Reads a file of moving pictures. A little at a time, so that a press need not wait for it."""

from __future__ import annotations

from game import ui
from game.sprites import checked_name, picture_of
from lib.entries import entries, mistake

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow, Picture
    from lib.slips import Place


class Scenes:
    def __init__(self, app: Kit, path: str, height: int, props: dict[str, Picture]) -> None:
        """`height` is how far down the screen the scenes may reach."""
        self.app = app
        self.path = path
        self._props = props
        # Drawn on out of sight, or overlaps would flicker. Made first, while there is a gap for it.
        self.sheet = app.screen.picture(128, height)
        self.names: list[str] = []  # In the file's order.
        self.scripts: dict[str, tuple[int, str]] = {}  # Many short lines would splinter the heap.

    def read(self) -> Flow[None]:
        for title, line, lines in entries(self.path):
            if title.startswith("scene_"):
                self.names.append(title[6:])
                self.scripts[title[6:]] = line, "\n".join(lines)
            else:
                name = checked_name(self.path, title, line, lines)
                self._props[name] = picture_of(self.app.screen, lines)
            yield from ui.breathe(self.app)

    def prop(self, name: str, line: Place) -> Picture:
        """A picture; or a text, which is made into one so that showing it allocates nothing."""
        if name not in self._props:
            if not name.startswith(("say_", "big_", "wide_")):
                raise mistake(self.path, line, "no_picture", name)
            screen, large = self.app.screen, name[:4] != "say_"
            strip = screen.picture(128, 16 if large else 8)
            width = screen.text(self.app.say(name), 0, 0, 128, large=large, onto=strip)
            self._props[name] = screen.picture(min(max(width, 1), 128), strip.height)
            screen.stamp(strip, 0, 0, self._props[name])
        return self._props[name]
