"""The way to the other handheld: a wire, the link over it, and what to show when it fails."""

from __future__ import annotations

from game import ui
from game.matches import Leave, pause
from lib.keys import B
from lib.link import GAVE_UP, NOBODY, Link

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from lib.hardware import Flow
    from lib.log import Log

_GLANCE_MS = 30  # With nothing heard and nothing said, the link needs looking at no more often.


class Line:
    def __init__(self, app: App, table: int) -> None:
        """Table 0 is the cable. Raises OSError if the wire cannot be opened."""
        self._app = app
        self.table = table
        self.wire = app.handheld.open_radio(table) if table else app.handheld.open_cable()
        if table:
            from game.calling_card import show_card

            self.wire.on_call = lambda calling: show_card(app, calling)
        self.friend = b"\0\0\0"  # The partner's radio, once both players have agreed.
        self.played = False  # Whether this line has carried a match before.
        self.rematch = False  # Whether the partner's has, too.
        self._unattended_ms = self._said = 0
        self.number = b""  # Our secret for the lot.
        self.referee: Callable[[], object] | None = None  # The game's turn to read and to reply.

    def call(self, me: bytes, rules: bytes, logs: tuple[Log, Log], partner: bytes = NOBODY) -> None:
        self.link = Link(me, rules, logs, partner)
        self.link.resend_ms = self.wire.resend_ms
        self.referee = None
        self._app.line = self

    def exchange(self, elapsed_ms: int) -> None:
        link = self.link
        heard = self.wire.read()
        self._unattended_ms += elapsed_ms
        if not heard and self._unattended_ms < _GLANCE_MS and self._said == link.logs[0].whole:
            return
        heard_before = link.logs[1].whole
        link.listen(heard, self._unattended_ms)
        if self.referee:
            self.referee()
            self._app.store.keep_ours()  # Before it is sent, so we never forget what they heard.
        self._app.busy = self._app.busy or link.logs[1].whole != heard_before
        frame = link.speak()
        if frame:
            self.wire.write(frame)
        self.wire.follow(self.friend, link.status)
        self._unattended_ms, self._said = 0, link.logs[0].whole

    def forfeited(self) -> bool:
        """Whether the partner has given up."""
        return self.link.status == "gave_up"

    def give_up(self) -> None:
        self.link.state = GAVE_UP

    def trouble(self) -> str:
        """What is wrong, in the player's words."""
        status = self.link.status
        if self.table and status in ("calling", "silence", "noise", "one_way", "echo"):
            return self._app.say(
                "say_radio_" + ("lost" if any(self.friend) else "search"), self.table
            )
        return self._app.say("say_" + status)

    def await_partner(self, ready: Callable[[], object], body: str = "") -> Flow:
        """Until `ready` says yes, show `body`; or, while the link is down, what is wrong."""
        app = self._app
        shown = ""
        while not ready():
            if self.forfeited():
                app.store.finish()
                yield from ui.announce(app, self.trouble())
                raise Leave
            if shown != self.link.status:
                shown = self.link.status
                if shown == "up":
                    yield from ui.page(app, "", body, app.say("hint_menu"))
                else:
                    title = app.say("title_lost")
                    yield from ui.page(app, title, self.trouble(), app.say("hint_menu"))
            elif (yield) >= B:
                yield from pause(app)
                shown = ""
        app.wake()
