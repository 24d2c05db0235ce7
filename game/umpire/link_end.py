"""How a linked match ends: the last words get through, and news of the friend follows."""

from __future__ import annotations

from game import ui
from lib.keys import ANSWERS, A, B
from lib.link import FINISHED

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.roles import Book
    from game.umpire.connection import Connection
    from lib.hardware import Flow

_PATIENCE_MS = 8000


def last_words(app: App, connection: Connection, book: Book) -> Flow[None]:
    if book.foul and not book.complete():
        connection.give_up()  # They broke the rules, and there is no more to say.
    elif not connection.cut_short():
        yield from settle(app, connection, book.complete)
    connection.referee = None


def settle(app: App, connection: Connection, complete: Callable[[], object]) -> Flow[None]:
    """After the last move, stay until both sides have every word, or it is clear they won't.

    With all of theirs, we wait only on a working link. It goes on sending ours behind the result.
    """
    link = connection.link
    left_ms = _PATIENCE_MS
    while left_ms > 0 and not connection.deserted():
        if complete() and (link.delivered() or not connection.is_up()):
            break
        if not connection.is_up():
            yield from ui.page(app, "", connection.trouble(), app.say("hint_skip"))
            if (
                yield from ui.unless(lambda: connection.is_up() or connection.deserted(), ui.key(B))
            ):
                break
        yield
        left_ms -= app.elapsed_ms
    link.state = FINISHED
    connection.referee = None


def follow_friend(app: App, connection: Connection, show: Callable[[str], None]) -> Flow[bool]:
    """At the result, until A or B: tell of a friend who has left, or asks for a rematch."""
    shown = ""
    while (key := (yield)) not in ANSWERS:
        if (news := connection.news()) != shown:
            shown = news
            show(app.say(news) if news else "")
            app.wake()
    if key == A:
        yield from ui.heard(app)
    return key == A
