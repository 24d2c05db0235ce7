"""Reads files that come from a zip or from a board. Their bytes arrive in hexadecimal."""

from io import BytesIO

from lib.lines import lines_in
from workshop.installer.planner.screen import look_of, notice_pins, unset_pins, values_in


def text_of(content: str) -> str:
    """However it was saved."""
    return "\n".join(lines_in(BytesIO(bytes.fromhex(content))))


def screen_of(board_id: str, settings_file: str) -> dict[str, object]:
    """The Screen of page/home/board.ts."""
    settings = values_in(bytes.fromhex(settings_file))
    sh1106, upside_down = look_of(settings)
    return {
        "notice": [int(sh1106), int(upside_down)],
        "pins": repr(notice_pins(board_id, settings)),
        "unset": unset_pins(board_id, settings),
    }
