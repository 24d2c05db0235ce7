"""How a linked match ends: the last words get through."""

from __future__ import annotations

from game import ui
from lib.keys import B
from lib.link import FINISHED

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.line import Line
    from game.roles import Book
    from lib.hardware import Flow

_PATIENCE_MS = 8000


def last_words(app: App, line: Line, book: Book) -> Flow[None]:
    if book.foul and not book.complete():
        line.give_up()  # They broke the rules, and there is no more to say.
    elif not line.cut_short():
        yield from settle(app, line, book.complete)
    line.referee = None


def settle(app: App, line: Line, complete: Callable[[], object]) -> Flow[None]:
    """After the last move, stay until both sides have every word, or it is clear they won't.

    With all of theirs, we wait only on a working link. It goes on sending ours behind the result.
    """
    link = line.link
    left_ms = _PATIENCE_MS
    while left_ms > 0 and not line.deserted():
        if complete() and (link.delivered() or not line.is_up()):
            break
        if not line.is_up():
            yield from ui.page(app, "", line.trouble(), app.say("hint_skip"))
            if (yield from ui.unless(lambda: line.is_up() or line.deserted(), ui.key(B))):
                break
        yield
        left_ms -= app.elapsed_ms
    link.state = FINISHED
    line.referee = None


def hang_up(app: App, line: Line) -> Flow[None]:
    return line.hang_up()
