"""How a linked match ends: the last words get through, and then goodbye."""

from __future__ import annotations

from game import ui
from lib.keys import B
from lib.link import AWAY, FINISHED, GAVE_UP

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.line import Line
    from lib.hardware import Flow


def settle(app: App, line: Line, complete: Callable[[], object]) -> Flow:
    """After the last move, stay until both sides have every word, or it is clear they won't."""
    link = line.link
    left_ms = 8000
    while not (complete() and link.delivered()) and left_ms > 0:
        if link.status in ("gave_up", "other_match", "finished"):
            break
        if link.status != "up" and not complete():
            yield from ui.page(app, "", line.trouble(), app.say("hint_skip"))
            while link.status not in ("up", "gave_up", "other_match"):
                if (yield) >= B:
                    left_ms = 0
                    break
        yield
        left_ms -= app.elapsed_ms
    link.state = FINISHED
    line.referee = None


def hang_up(app: App, line: Line) -> Flow:
    """Say goodbye first, or the other player would go looking for a loose wire."""
    line.referee = None
    if line.link.paired:
        line.link.state = GAVE_UP if line.link.state == GAVE_UP else AWAY
        yield from ui.wait(app, 600)
    line.wire.close()
    app.line = None
