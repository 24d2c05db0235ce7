"""What boot_out.txt says about a board, and whether the game can run on it."""

import re
from dataclasses import dataclass
from pathlib import Path

from hw.boards import BOARDS
from sim.refusal import Refusal
from workshop.installer.planner.screen import unset_pins

OLDEST = (10, 1, 0)  # Brought SHA-256, which a linked match needs.
UNFINISHED = "alpha|beta|rc"
NEWEST_TRIED = 10
SMALL_DRIVE = "raspberry_pi_pico_w"
BOOT_BYTES = 4096
_UPDATE = "get CircuitPython 10.1 or later from circuitpython.org/downloads"
GREETING = re.compile(r"CircuitPython +((\d+)\.(\d+)\.(\d+)\S*) +on [^;\n]*;(.+) with (.+)", re.I)
FIELD = r"^[ \t]*{}[ \t]*:[ \t]*(\S+)"

# Chip names are compared in lower case, without punctuation.
TOO_SMALL = r"sam[dl]2|cortexm0|sensebox|nrf528(?!40)|stm32(f401|f41|f446|l43)|m?imxrt101"
NO_HASHLIB = r"sam[de]5"
SUPPORTED = r"rp2040|rp2350|nrf52840|esp32"
LITTLE_RAM = r"nrf52|esp32"
PSRAM = r"(?<!no)psram|n\d+r\d"  # In a board's id, as in 4mbflash_2mbpsram or n8r2.


@dataclass(frozen=True)
class Board:
    name: str
    id: str
    uid: str
    chip: str
    firmware: str
    major: int

    def has_chip(self, pattern: str) -> bool:
        return bool(re.match(pattern, re.sub(r"\W", "", self.chip.lower())))

    @property
    def has_small_drive(self) -> bool:
        """Its Wi-Fi's firmware takes half of the drive that a Pico has."""
        return self.id == SMALL_DRIVE

    @property
    def has_little_ram(self) -> bool:
        """The firmware of its radio takes a share, and no PSRAM makes up for it."""
        has_psram = re.search(PSRAM, self.id)
        return self.has_chip(LITTLE_RAM) and not has_psram

    def warnings(self) -> list[str]:
        doubts = []
        if self.major > NEWEST_TRIED:
            doubts.append(
                f"CircuitPython {self.firmware} is untried, and the game may not run on it; "
                f"if it does not, go back to {NEWEST_TRIED}.x"
            )
        if self.id not in BOARDS:
            doubts.append(
                f"{self.name} has no pin profile: set the BATTAGLIA_PIN_ lines in settings.toml"
            )
        if not self.has_chip(SUPPORTED):
            doubts.append(f"the {self.chip} chip may lack memory or modules that the game needs")
        return doubts

    def lacks(self, settings: dict[str, str]) -> str:
        """What stands between this board and a picture on its screen; "" if nothing does."""
        unset = unset_pins(self.id, settings)
        return f"name the screen's pins in settings.toml: {', '.join(unset)}" if unset else ""


def read_board(folder: Path) -> Board:
    """Refuses a folder that is no board, and a board that cannot run the game."""
    text = _boot_output(folder)
    greeting = GREETING.search(text)
    if not greeting:
        raise Refusal(
            f"{folder / 'boot_out.txt'} does not name CircuitPython's version and chip; "
            "unplug the board and plug it in again, so that it writes the file anew"
        )
    firmware, major, minor, patch, name, chip = (part.strip() for part in greeting.groups())
    board = Board(name, _field(text, "Board ID"), _field(text, "UID"), chip, firmware, int(major))
    # The chip comes first: newer firmware would not help it.
    instead = "use an RP2040, RP2350, nRF52840 or ESP32-S3 board"
    if board.has_chip(TOO_SMALL):
        raise Refusal(f"{name} ({chip}) has too little RAM for the game; {instead}")
    if board.has_chip(NO_HASHLIB):
        raise Refusal(f"{name} ({chip}) lacks hashlib and is short of RAM; {instead}")
    version = (int(major), int(minor), int(patch))
    if version < OLDEST or (version == OLDEST and re.search(UNFINISHED, firmware, re.I)):
        raise Refusal(f"{name} has CircuitPython {firmware}, which is too old; {_UPDATE}")
    return board


def _boot_output(folder: Path) -> str:
    if not folder.is_dir():
        raise Refusal(f"{folder} is not a drive or a folder")
    names = {path.name.lower(): path for path in folder.iterdir()}
    if "boot_out.txt" in names:
        # Whatever boot.py printed follows the lines that matter, and need not even be text.
        with open(names["boot_out.txt"], "rb") as file:
            start = file.read(BOOT_BYTES)
        return start.replace(b"\0", b"").replace(b"\r", b"\n").decode(errors="replace")
    if "info_uf2.txt" in names:
        raise Refusal(f"{folder} is a board that is waiting for its firmware; {_UPDATE}")
    raise Refusal(f"{folder} is not a CircuitPython board: it has no boot_out.txt")


def _field(text: str, name: str) -> str:
    found = re.search(FIELD.format(name), text, re.M | re.I)
    return found[1] if found else ""
