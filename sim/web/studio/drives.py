"""Reads files that come from a zip or from a board. Their bytes arrive in hexadecimal."""

from lib.entries import lines_of
from lib.setting_line import key_and_value
from workshop.installer.screen import look_of, notice_pins, unset_pins

_SCRATCH = "opened"


def text_of(content: str) -> str:
    """However it was saved."""
    with open(_SCRATCH, "wb") as file:
        file.write(bytes.fromhex(content))
    return "\n".join([line.rstrip("\r") for line in lines_of(_SCRATCH)])


def screen_of(board_id: str, settings_file: str) -> dict[str, object]:
    """The Screen of page/home/board.ts."""
    pairs = [key_and_value(line) for line in text_of(settings_file).split("\n")]
    settings = {key: value for key, value in pairs if value}
    sh1106, upside_down = look_of(settings)
    return {
        "notice": [int(sh1106), int(upside_down)],
        "pins": repr(notice_pins(board_id, settings)),
        "unset": unset_pins(board_id, settings),
    }
