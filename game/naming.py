"""Typing a name with six buttons."""

from __future__ import annotations

from game import ui
from lib.keys import DOWN, RIGHT, UP, A, B

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- "


def type_name(app: Kit, title: str, question: str, longest: int) -> Flow[str]:
    """As on an arcade machine: up and down turn a letter, left and right move along."""
    body = question + "\n\n\n\n\n"
    yield from ui.page(app, title, body, app.say("hint_typing"))
    letters = ["A"] + [" "] * (longest - 1)
    at = 0
    for place in range(longest):
        app.screen.fill(10 + 11 * place, 41, 9, 1, 1)
    while True:
        x = 10 + 11 * at
        app.screen.text(letters[at], x, 24, 9, large=True, centred=True)
        app.screen.fill(x, 43, 9, 3, 1)
        key = yield from ui.key()
        if key == A:
            return "".join(letters).strip()
        if key > B:
            return ""
        if key in (UP, DOWN):
            turned = _LETTERS.find(letters[at]) + (1 if key == DOWN else -1)
            letters[at] = _LETTERS[turned % len(_LETTERS)]
            continue
        app.screen.fill(x, 43, 9, 3, 0)
        if key == B:  # Rub out.
            letters[at] = " "
            app.screen.fill(x, 24, 9, 16, 0)
        at = min(at + 1, longest - 1) if key == RIGHT else max(at - 1, 0)
