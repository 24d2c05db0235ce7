"""How a linked match ends: the last words get through, and then goodbye."""

from __future__ import annotations

from game import ui
from lib.keys import A, B
from lib.link import FINISHED

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.roles import Book
    from game.umpire.connection import Line
    from lib.hardware import Flow

_PATIENCE_MS = 8000
_GOODBYE_MS = 600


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
    """Say goodbye first, or the other player would go looking for a loose wire."""
    line.referee = None
    if line.link.paired or line.played:
        line.leave()
        yield from ui.wait(app, _GOODBYE_MS)
    line.wire.close()
    app.line = None


def follow_friend(app: App, line: Line, show: Callable[[str], None]) -> Flow[bool]:
    """At the result, until A or B: tell of a friend who has left, or asks for a rematch."""
    shown = ""
    while (key := (yield)) < A:
        if (news := line.news()) != shown:
            shown = news
            show(app.say(news) if news else "")
            app.wake()
    if key == A:
        yield from ui.heard(app)
    return key == A
