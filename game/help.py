"""How to play: the current game's "help" texts, one page each."""

from __future__ import annotations

from game import ui
from lib.entries import entries
from lib.keys import DOWN, RIGHT, A, B

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow


def run(app: Kit) -> Flow[None]:
    pages = [lines for name, _, lines in entries(app.texts.path) if name.startswith("help")]
    at = 0
    while at < len(pages):
        hint = app.say("hint_pages", at + 1, len(pages))
        yield from ui.page(app, pages[at][0], "\n".join(pages[at][1:]), hint)
        key = yield from ui.key()
        if key >= B:
            return
        at = at + 1 if key in (A, RIGHT, DOWN) else max(at - 1, 0)
