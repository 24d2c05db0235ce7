"""Emulated Picos that stop at a traceback, and a probe to put beside their program."""

import re
from pathlib import Path

from sim.emulated import Board, Consoles
from sim.pico.emulator import Emulator, Parts

PROGRAMS = Path(__file__).parent / "programs"


def add_probe(drive: Path, heap_bytes: int = 0) -> Path:
    """Make the drive's code.py call programs/probe.py once a frame."""
    code = (drive / "code.py").read_text(encoding="utf-8")
    code = re.sub(r"(?m)^( +)(app)?\.?step\(\)$", r"\g<0>\n\1probe.frame(\2)", code)
    (drive / "code.py").write_text(f"import probe\nprobe.start({heap_bytes})\n{code}")
    (drive / "probe.py").write_bytes((PROGRAMS / "probe.py").read_bytes())
    return drive


class Session(Emulator):
    """An emulator that stops at a traceback, and can question the probe."""

    def __init__(self, *drives: Path, oled_address: int = 0x3C, parts: Parts | None = None) -> None:
        super().__init__(*drives, oled_address=oled_address, parts=parts)
        self._consoles = Consoles(self)

    def run(self, duration_ms: int) -> None:
        super().run(duration_ms)
        self._consoles.check()

    def ask(self, pico: Board, question: str) -> int:
        return self._consoles.ask(pico, question)
