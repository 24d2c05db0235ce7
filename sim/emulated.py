"""What the emulators of real firmware, sim/pico and sim/nrf, have in common."""

import re
from collections.abc import Sequence
from typing import Protocol, Self

from sim.autoplay.player import BEAT_MS
from sim.refusal import Refusal


class Board(Protocol):
    def button(self, name: str, pressed: bool) -> None:
        """Set one of up, down, left, right, a, b."""

    def pages(self) -> bytes:
        """The display's RAM."""

    def pixel_changes(self) -> list[float]:
        """The times, in ms, at which the display's RAM changed since the last call."""

    def power_cycle(self) -> None:
        """Cut the power and restore it. Flash, and so nvm, is kept."""

    def short_clock(self, shorted: bool) -> None:
        """Hold the screen's SCL wire low, or let it go."""

    def console(self) -> str:
        """Serial output since the last call, tracebacks included."""

    def transcript(self) -> str:
        """All serial output so far. Reading it takes nothing from console()."""

    def type(self, keys: str) -> None:
        """Type into the console."""

    def counters(self) -> dict[str, float]:
        """i2c_bytes, sector_erases and asleep_ms since power-on, and whether the panel is lit."""


class Emulator(Protocol):
    """Boards on one clock, each with a copy of a drive folder; two are joined by the link cable."""

    now_ms: int

    @property
    def boards(self) -> Sequence[Board]: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *_: object) -> None: ...
    def run(self, duration_ms: int) -> None: ...
    def cable(self, plugged: bool) -> None: ...


class Session(Emulator, Protocol):
    """An emulator that stops at a traceback, and can question the probe."""

    def ask(self, board: Board, question: str, /) -> int: ...


class Consoles:
    """Listens to an emulator's boards, for a Session."""

    def __init__(self, emulator: Emulator) -> None:
        self._emulator = emulator

    def check(self) -> None:
        for board in self._emulator.boards:
            printed = board.transcript()
            if crash := re.search(r"(?s)Traceback.*(Error|Slip:).*\n|\[hard fault.*", printed):
                raise Refusal("the game crashed: " + " ".join(crash[0].split()))

    def ask(self, board: Board, question: str) -> int:
        start = len(board.transcript())
        board.type(question)
        for _ in range(30_000 // BEAT_MS):
            self._emulator.run(BEAT_MS)
            if answer := re.search(r"= (-?\d+)\n", board.transcript()[start:]):
                return int(answer[1])
        raise Refusal("the probe did not answer")
