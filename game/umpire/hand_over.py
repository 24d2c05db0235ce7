"""Passing one handheld from player to player."""

from __future__ import annotations

from game import ui
from game.pause import Leave, pause

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow


def hand_over(app: Kit, name: str | int, saved: bool = True) -> Flow[None]:
    """Cover the screen until the next player holds the handheld. A number will do for a name."""
    text = "say_hand_over" if isinstance(name, str) else "say_hand_to_player"
    while True:
        yield from ui.page(app, "", app.say(text, name), "")
        yield from ui.calm(app)
        app.screen.text(app.say("hint_ready"), 0, 56, 128, centred=True)
        if (yield from ui.answer(app)):
            return
        if saved:
            yield from pause(app)
        elif (yield from ui.ask(app, "ask_leave")):
            raise Leave
