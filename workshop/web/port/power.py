"""The page's code.py. A Worker cannot loop for ever, so the page calls run() for each frame.

The same start and the same steps always lead to the same screen, however the steps are shared out
among the calls. page/play/journal.ts depends on that.
"""

import random
from binascii import hexlify, unhexlify

from workshop.web.port.handheld import Handheld, Restart
from workshop.web.port.loops import Watch

if False:  # Only for annotations.
    from typing import Any

    from workshop.web.port.page_app import PageApp

    Step = tuple[list[int], str, int]  # See page/play/journal.ts.

# One tick of the page's clock, in frames about as long as a board's.
_FRAMES_MS, _STILL_FRAMES_MS = (8, 8), (16,)
_MOST_EXTRA_FRAMES = 200


class _Board:
    handheld: "Handheld | None" = None
    app: "PageApp | None" = None
    _ran_own_game = False  # Its globals outlast a start, as long as nothing restarts the board.

    def start(self, start: "dict[str, Any]", language: int, shared_screen: bool) -> None:
        random.seed(start["seed"])
        self._start = start
        self._settings = language, shared_screen
        self._ran_own_game = bool(self.app and self.app.ran_own_game)
        self.app = None

    def take(self, changes: list[int], heard: str, ticks: int) -> None:
        app = self.app = self.app or self._new_app()
        handheld = self.handheld
        assert handheld
        handheld.cable.hear(unhexlify(heard))
        if changes:
            handheld.changes += changes
            _settle(app, handheld)
            app.save_notes()
        for _ in range(ticks):
            for frame_ms in _STILL_FRAMES_MS if app.is_still() else _FRAMES_MS:
                handheld.waited_ms = frame_ms
                app.step()
            _settle(app, handheld)

    def _new_app(self) -> "PageApp":
        start, (language, shared_screen) = self._start, self._settings
        self.handheld = Handheld(language, unhexlify(start["saved"]), start["restarted"])
        self.handheld.settings.shared_screen = shared_screen
        from workshop.web.port.page_app import PageApp  # Here, where a slip in game/ is caught.

        app = PageApp(self.handheld, start["backTo"])
        app.ran_own_game |= self._ran_own_game
        return app


def _settle(app: "PageApp", handheld: Handheld) -> None:
    """These frames take no time, so a press is answered at once."""
    for _ in range(_MOST_EXTRA_FRAMES):
        if not (app.busy or handheld.changes):
            break
        app.step()


_board = _Board()


def switch_on(start: "dict[str, Any]", language: int, shared_screen: bool) -> None:
    """It may be called again, to start afresh with the modules that are loaded."""
    _board.start(start, language, shared_screen)


def run(steps: "list[Step]") -> dict[str, object]:
    """Bytes cross in hexadecimal. The answer is a Frame of page/play/frame.ts."""
    frame: dict[str, object] = {}
    try:
        for step in steps:
            with Watch():
                _board.take(*step)
        if app := _board.app:
            frame["whereabouts"] = app.chosen_game or app.whereabouts()
            frame["entering"] = bool(app.chosen_game)
            frame["language"], app.chosen_language = app.chosen_language, 0
    except Restart:
        frame["restart"] = True
    except BaseException as error:  # Also sys.exit().
        from workshop.web.port.crash import slip_of_crash

        frame["crash"] = slip_of_crash(error, _board.handheld)
    if handheld := _board.handheld:
        frame.update(_news(handheld))
    return frame


def _news(handheld: Handheld) -> dict[str, object]:
    panel, flash, cable = handheld.panel, handheld.flash, handheld.cable
    news = {
        "pages": _hex(panel.pages if panel.refreshed else b""),
        "saved": _hex(flash.data if flash.written else b""),
        "sent": _hex(cable.sent),
        "tones": [(handheld.ticks_ms - at_ms, hertz) for at_ms, hertz in handheld.tones[-16:]],
        "brightness": handheld.brightness,
    }
    panel.refreshed = flash.written = False
    cable.sent, handheld.tones = b"", []
    return news


def _hex(data: "bytes | bytearray") -> str:
    return hexlify(data).decode() if data else ""  # This runtime's empty hex is no str.
