"""Feather nRF52840s that run real CircuitPython firmware in Unicorn. See docs/emulators.md."""

import importlib.util
import os
import shutil
from pathlib import Path
from typing import Self

from sim.emulated import Board, Consoles
from sim.nrf.air import Air
from sim.parts.cable import Cable, Faults
from sim.refusal import Refusal

_FILE = "CIRCUITPYTHON_NRF_ELF"


def missing() -> str:
    """What keeps the emulator from running here; "" if nothing does."""
    if not os.path.isfile(os.environ.get(_FILE, "")):
        return f"set {_FILE} to the firmware's file (docs/emulators.md)"
    if not all(map(importlib.util.find_spec, ("unicorn", "elftools"))):
        return 'the emulator needs two more packages: pip install ".[nrf]"'
    absent = [tool for tool in ("mkfs.vfat", "mcopy") if not shutil.which(tool)]
    return f"the emulator needs {', '.join(absent)} on the PATH" if absent else ""


class Emulator:
    """As sim/emulated.py says, and within radio range. The same seed gives the same run."""

    def __init__(
        self, *drives: Path, seed: int = 0, loss: float = 0.0, slow_start: bool = True
    ) -> None:
        """`loss` is the chance of missing an advertisement or a connection event. `slow_start`
        picks the longest connection interval that firmware allows, otherwise the shortest."""
        if reason := missing():
            raise Refusal(reason)
        from sim.nrf.board import Feather  # These two need the optional packages.
        from sim.nrf.cpu import Firmware

        firmware = Firmware(os.environ[_FILE])
        self.air = Air(seed, loss, slow_start)
        self._cable = Cable(Faults(), self.air.chance)
        self.boards = [
            Feather(firmware, drive, self.air, end)
            for drive, end in zip(drives, self._cable.ends, strict=False)
        ]
        self.now_ms = 0
        self.cable(len(drives) == 2)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def run(self, duration_ms: int) -> None:
        self.now_ms += duration_ms
        while self.air.now_ms < self.now_ms:
            self.air.advance()
            for board in self.boards:
                board.step()

    def cable(self, plugged: bool) -> None:
        self._cable.plugged = plugged


class Session(Emulator):
    """An emulator that stops at a traceback or a hard fault, and can question the probe."""

    def __init__(self, *drives: Path, seed: int = 0, loss: float = 0.0) -> None:
        super().__init__(*drives, seed=seed, loss=loss)
        self._consoles = Consoles(self)

    def run(self, duration_ms: int) -> None:
        super().run(duration_ms)
        self._consoles.check()

    def ask(self, board: Board, question: str) -> int:
        return self._consoles.ask(board, question)
