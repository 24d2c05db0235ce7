"""What boot_out.txt says about a board, and whether the game can run on it."""

from __future__ import annotations

import re
from io import BytesIO

from hw.boards import BOARDS
from lib.lines import lines_in
from sim.refusal import Refusal
from workshop.installer.planner.screen import unset_pins

if False:  # Only for annotations.
    from workshop.installer.planner.host import Say

BOOT_OUT = "boot_out.txt"
BOOT_BYTES = 4096
NEWEST_WITH_FORMAT = 10  # The last CircuitPython that is known to read our precompiled modules.
_OLDEST = (10, 1, 0)  # Brought SHA-256, which a linked match needs.
_NEWEST_TRIED = 10
_SMALL_DRIVE = "raspberry_pi_pico_w"
_VERSION = re.compile(r"circuitpython +((\d+)\.(\d+)\.(\d+)\S*) +on ")
_BEFORE_CHIP = " with "

# How the chips' names begin, in lower case and without punctuation.
_TOO_SMALL = ("samd2", "saml2", "cortexm0", "sensebox", "imxrt101", "mimxrt101")
_TOO_SMALL_NRF = ("nrf5280", "nrf5281", "nrf5282", "nrf5283")
_TOO_SMALL_STM = ("stm32f401", "stm32f41", "stm32f446", "stm32l43")
_NO_HASHLIB = ("samd5", "same5")
_SUPPORTED = ("rp2040", "rp2350", "nrf52840", "esp32")
_LITTLE_RAM = ("nrf52", "esp32")
_PSRAM = r"psram|n\d+r\d"  # In a board's id, as in 4mbflash_2mbpsram or n8r2.


class Board:
    def __init__(self, name: str, chip: str, firmware: str, lines: list[str]) -> None:
        self.name = name
        self.chip = chip
        self.firmware = firmware
        self.major = int(firmware.partition(".")[0])
        self.id = _field(lines, "board id")
        self.uid = _field(lines, "uid")

    def has_chip(self, starts: tuple[str, ...]) -> bool:
        return re.sub(r"\W", "", self.chip.lower()).startswith(starts)

    @property
    def has_small_drive(self) -> bool:
        """Its Wi-Fi's firmware takes half of the drive that a Pico has."""
        return self.id == _SMALL_DRIVE

    @property
    def has_little_ram(self) -> bool:
        """The firmware of its radio takes a share, and no PSRAM makes up for it."""
        has_psram = re.search(_PSRAM, self.id.replace("nopsram", ""))
        return self.has_chip(_LITTLE_RAM) and not has_psram

    def warnings(self, say: Say) -> list[str]:
        doubts = []
        if self.major > _NEWEST_TRIED:
            doubts.append(say("untried_firmware", self.firmware, _NEWEST_TRIED))
        if self.id not in BOARDS:
            doubts.append(say("no_profile", self.name))
        if not self.has_chip(_SUPPORTED):
            doubts.append(say("odd_chip", self.chip))
        return doubts

    def lacks(self, settings: dict[str, str], say: Say) -> str:
        """What stands between this board and a picture on its screen; "" if nothing does."""
        unset = unset_pins(self.id, settings)
        return say("unset_pins", ", ".join(unset)) if unset else ""


def boot_out_among(names: list[str], where: str, say: Say) -> str:
    """As it is spelled at the top of a drive. Refuses a folder that is no board."""
    spellings = {name.lower(): name for name in names}
    if BOOT_OUT not in spellings:
        raise Refusal(say("no_firmware" if "info_uf2.txt" in spellings else "no_board", where))
    return spellings[BOOT_OUT]


def board_of(boot_out: bytes, where: str, say: Say) -> Board:
    """Refuses a board that cannot run the game."""
    # Whatever boot.py printed follows the lines that matter, and need not even be text.
    start = boot_out[:BOOT_BYTES].replace(b"\0", b"").lstrip(b"\xff\xfe")
    lines = list(lines_in(BytesIO(start)))
    for line in lines:
        software, _, hardware = line.partition(";")
        found = _VERSION.search(software.lower())
        at = hardware.lower().rfind(_BEFORE_CHIP)
        if found and at > 0:
            break
    else:
        raise Refusal(say("no_greeting", where))
    name, chip = hardware[:at].strip(), hardware[at + len(_BEFORE_CHIP) :].strip()
    board = Board(name, chip, found.group(1), lines)
    # The chip comes first: newer firmware would not help it.
    if board.has_chip(_TOO_SMALL + _TOO_SMALL_NRF + _TOO_SMALL_STM):
        raise Refusal(say("too_small", name, chip))
    if board.has_chip(_NO_HASHLIB):
        raise Refusal(say("no_hashlib", name, chip))
    version = (board.major, int(found.group(3)), int(found.group(4)))
    if version < _OLDEST or (version == _OLDEST and re.search("alpha|beta|rc", board.firmware)):
        raise Refusal(say("too_old", name, board.firmware))
    return board


def _field(lines: list[str], name: str) -> str:
    for line in lines:
        key, _, value = line.partition(":")
        if key.strip().lower() == name and value.strip():
            return value.split()[0]
    return ""
