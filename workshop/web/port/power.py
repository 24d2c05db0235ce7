"""The page's code.py. A Worker cannot loop for ever, so the page calls step() for each frame."""

from binascii import hexlify, unhexlify

from workshop.web.port.handheld import Handheld, Restart
from workshop.web.port.loops import Watch

if False:  # Only for annotations.
    from workshop.web.port.returning import ReturningApp, Whereabouts

_FRAME_MS = 8  # About a board's.
_MOST_EXTRA_FRAMES = 200


class _Board:
    def __init__(self, language: int, saved: str, restarted: bool, back_to: "Whereabouts") -> None:
        self._start = language, unhexlify(saved), restarted
        self._back_to = back_to
        self.handheld: Handheld | None = None
        self.app: ReturningApp | None = None

    def run(self, elapsed_ms: int, changes: list[int], heard: bytes) -> "Whereabouts":
        handheld = self.handheld = self.handheld or Handheld(*self._start)
        handheld.changes += changes
        handheld.cable.hear(heard)
        from workshop.web.port.returning import (
            ReturningApp,  # Here, where a slip in game/ is caught.
        )

        app = self.app = self.app or ReturningApp(handheld, self._back_to)
        while elapsed_ms:
            handheld.waited_ms = min(elapsed_ms, _FRAME_MS)
            elapsed_ms -= handheld.waited_ms
            app.step()
        for _ in range(_MOST_EXTRA_FRAMES):  # These take no time, so a press is answered at once.
            if not (app.busy or handheld.changes):
                break
            app.step()
        return app.whereabouts()


_board: _Board


def switch_on(language: int, saved: str, restarted: bool, back_to: "Whereabouts") -> None:
    global _board
    _board = _Board(language, saved, restarted, back_to)


def step(elapsed_ms: int, changes: list[int], heard: str) -> dict[str, object]:
    """Bytes cross in hexadecimal. The answer is a Frame of page/play/frame.ts."""
    frame: dict[str, object] = {}
    try:
        with Watch():
            frame["whereabouts"] = _board.run(elapsed_ms, changes, unhexlify(heard))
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
