"""Which pin does what before settings.toml has its say, and how people spell a pin.

It touches no hardware, so the simulator and the installer follow the same rules.
"""

from __future__ import annotations

from hw.settings import BUTTON_ROLES, I2C_ROLES, MACROPAD, SPI_ROLES

# For a board with no profile. Not taken from hw/boards.py: they must do when that is broken.
_GUESSED_ROLES = I2C_ROLES + ("TX", "RX") + BUTTON_ROLES + ("PIEZO",)
_LIKE_A_PICO = "GP5 GP4 GP0 GP1 GP10 GP11 GP12 GP13 GP14 GP15 GP16"
_LIKE_A_FEATHER = "SCL SDA TX RX D5 D6 D9 D10 D11 D12 A0"


def guessed_pins(like_a_pico: bool) -> dict[str, str]:
    return dict(zip(_GUESSED_ROLES, (_LIKE_A_PICO if like_a_pico else _LIKE_A_FEATHER).split()))


def with_spi_screen(pins: dict[str, str], board_id: str) -> dict[str, str]:
    """The same wiring, with an SPI screen's five wires in place of the two of I2C."""
    if board_id == MACROPAD:
        names = "SCK MOSI OLED_RESET OLED_DC OLED_CS"
    else:
        names = "GP2 GP3 GP4 GP5 GP6" if pins["SDA"].startswith("GP") else "SCK MOSI A1 A2 A3"
    wiring = {role: name for role, name in pins.items() if role not in I2C_ROLES}
    wiring.update(zip(SPI_ROLES, names.split()))
    return wiring


def spellings(typed: str) -> list[str]:
    """The names that a board may have for this pin, the likeliest first. `typed` is in capitals."""
    name = typed.replace("BOARD.", "").replace(".", "_")
    number = name.lstrip("GPIO")
    if not number.isdigit():
        return [name]
    names = [name] + [prefix + number for prefix in ("GP", "GPIO", "IO")]
    return names + ["D" + number] if name == number else names  # D5 is seldom the chip's GPIO5.
