"""Choosing a number with the arrows."""

from __future__ import annotations

from game import ui
from lib.keys import ANSWERS, RIGHT, UP, A

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow


def run(app: Kit, name: str, number: int, lowest: int, highest: int) -> Flow[int | None]:
    """The number, or None for B. The page shows the texts title_<name> and say_<name>."""
    body = app.say("say_" + name) + "\n\n\n\n"
    yield from ui.page(app, app.say("title_" + name), body, app.say("hint_choose"))
    app.screen.text("↑", 78, 32, 8)
    app.screen.text("↓", 78, 40, 8)
    while True:
        app.screen.text(str(number), 54, 32, 20, large=True, centred=True)
        key = yield from ui.key()
        if key == A:
            yield from ui.heard(app)
        if key in ANSWERS:
            return number if key == A else None
        step = 1 if key in (UP, RIGHT) else -1
        number = lowest + (number + step - lowest) % (highest - lowest + 1)
