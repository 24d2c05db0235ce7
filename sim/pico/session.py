"""The installed game on emulated Picos, with a probe beside it and autoplayers at the buttons."""

import re
from pathlib import Path

from sim.autoplay.player import BEAT_MS
from sim.pico.emulator import Emulator, Pico
from workshop.installer.install import install
from workshop.installer.options import Options
from workshop.payload import game_files
from workshop.refusal import Refusal

PROGRAMS = Path(__file__).parent / "programs"
_BOOT_OUT = (
    "Adafruit CircuitPython 10.2.1 on 2026-01-01; Raspberry Pi Pico with rp2040\n"
    "Board ID:raspberry_pi_pico\n"
)


def make_drive(folder: Path, options: Options | None = None) -> Path:
    folder.mkdir(parents=True)
    (folder / "boot_out.txt").write_text(_BOOT_OUT)
    install(folder, options)
    return folder


def add_probe(drive: Path, heap_bytes: int = 0) -> Path:
    """Make the drive's code.py call programs/probe.py once a frame."""
    code = (drive / "code.py").read_text(encoding="utf-8")
    code = re.sub(r"(?m)^( +)(app\.)?step\(\)$", r"\g<0>\n\1probe.frame()", code)
    (drive / "code.py").write_text(f"import probe\nprobe.start({heap_bytes})\n{code}")
    (drive / "probe.py").write_bytes((PROGRAMS / "probe.py").read_bytes())
    paths = [path for path in game_files() if path.startswith("game/") and path.endswith(".py")]
    names = [path[:-3].replace("/", ".") for path in paths if "__init__" not in path]
    (drive / "tour.txt").write_text("\n".join(names))
    return drive


class Session(Emulator):
    """An emulator that stops at a traceback, and can question the probe."""

    def __init__(self, *drives: Path, oled_address: int = 0x3C) -> None:
        super().__init__(*drives, oled_address=oled_address)
        self._printed = dict.fromkeys(self.picos, "")

    def run(self, duration_ms: int) -> None:
        super().run(duration_ms)
        for pico in self.picos:
            self._printed[pico] += pico.console()
            _, found, traceback = self._printed[pico].partition("Traceback")
            if re.search(r"Error.*\n", traceback):
                raise Refusal("the game crashed: " + " ".join((found + traceback).split()))

    def ask(self, pico: Pico, question: str) -> int:
        self._printed[pico] = ""
        pico.type(question)
        for _ in range(30_000 // BEAT_MS):
            self.run(BEAT_MS)
            if answer := re.search(r"= (-?\d+)\n", self._printed[pico]):
                return int(answer[1])
        raise Refusal("the probe did not answer")
