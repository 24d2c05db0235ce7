"""One slip, on a page of its own."""

from __future__ import annotations

from game import ui
from lib.slips import explain
from lib.texts import LANGUAGES

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow, Screen
    from lib.slips import Slip


def show_slip(app: Kit, slip: Slip) -> Flow[bool]:
    """True for A. Its words are not among the texts, where the slip may be."""
    language, path = LANGUAGES[app.language], slip.path
    print(slip)
    while app.screen.width_of(path) > 128 and "/" in path:
        path = path.partition("/")[2]
    lines = wrapped(app.screen, slip.words(language))
    body = path + ("\n\n" if len(lines) < 5 else "\n") + "\n".join(lines)
    title = explain(language, "slip_title", slip.line)
    yield from ui.page(app, title, body, explain(language, "slip_hint"), centred=False)
    yield from ui.calm(app)
    return (yield from ui.answer(app))


def wrapped(screen: Screen, text: str) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and screen.width_of(lines[-1] + " " + word) <= 128:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines
