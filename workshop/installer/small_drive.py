"""What a Pico W's small drive does without."""

import re
from collections.abc import Container, Mapping

from workshop.installer.planner.pieces import REMARK, pieces_of

# It can use no radio, and has no room for the list by which misspelt names are found.
_LEFT_OUT = (
    "hw/wires/radio.mpy",
    "hw/wires/radio_uart.mpy",
    "game/umpire/radio_table.mpy",
    "game/checks/names.txt",
)
_SLIPS = ("lib/slips_en.txt", "lib/slips_it.txt")


def trimmed(program: Mapping[str, bytes], stock: Mapping[str, bytes]) -> dict[str, bytes]:
    code = b"".join(source for path, source in stock.items() if path.endswith(".py"))
    strings = set(re.findall(r'"(\w+)"', code.decode()))
    return {
        path: _told_by_a_board(path, content, strings) if path in _SLIPS else content
        for path, content in program.items()
        if content and path not in _LEFT_OUT  # A folder is a package without an empty __init__.py.
    }


def is_trimmed(paths: Container[str]) -> bool:
    return "game/__init__.py" not in paths


def _told_by_a_board(path: str, slips: bytes, strings: set[str]) -> bytes:
    """The others are told only by `battaglia check` and the web page."""

    def is_told(name: str) -> bool:
        family = name.partition("_")[0] + "_"  # Code may add the rest of the name to this.
        return name in strings or family in strings or name.endswith("error")

    pieces = [each for each in pieces_of(path, slips) if each.key != REMARK and is_told(each.name)]
    return "".join(text + "\n" for piece in pieces for _, text in piece.lines).encode()
