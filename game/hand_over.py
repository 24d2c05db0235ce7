"""Passing one handheld from player to player."""

from __future__ import annotations

from game import ui
from game.matches import Leave, pause

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow


def hand_over(app: App, name: str, saved: bool = True) -> Flow:
    """Cover the screen until the next player holds the handheld."""
    while True:
        yield from ui.page(app, "", app.say("say_hand_over", name), "")
        yield from ui.calm(app)
        app.screen.text(app.say("hint_ready"), 0, 56, 128, False, True)
        if (yield from ui.answer()):
            return
        if saved:
            yield from pause(app)
        elif (yield from ui.ask(app, "ask_leave")):
            raise Leave
