"""Reads settings.toml as a beginner types it. Unloaded once that is done.

os.getenv() would do for a tidy file, but it differs between firmware versions, and hides or
raises on the very slips that should be forgiven.
"""

from __future__ import annotations

import os

import board
import microcontroller

from hw import wiring
from hw.pins import refuse_pin
from hw.settings import Settings
from lib.entries import lines_of, mistake
from lib.setting_line import key_and_value

_CHOICES = {
    "LANGUAGE": ((1, "IT ITA ITALIANO ITALIAN"), (2, "EN ENG ENGLISH INGLESE")),
    "SOUND": ((1, "OFF NO FALSE 0 SPENTO"), (2, "ON YES TRUE 1 SI Sì SÌ ACCESO")),
    "SCREEN": (("SSD1306", "SSD1306 1306"), ("SH1106", "SH1106 1106")),
    "ROTATION": ((0, "0"), (180, "180")),
}


def read_settings(profiles: bool = True) -> Settings:
    """Without `profiles`, hw/boards.py is left alone and the wiring is guessed."""
    profile = _profile() if profiles else None
    name, pins = profile or (board.board_id, wiring.guessed_pins(hasattr(board, "GP0")))
    settings = Settings(name, pins)
    files = os.listdir("/")
    settings.complaints += [file for file in files if file.lower() == "settings.toml.txt"]
    typed = []
    if "settings.toml" in [file.lower() for file in files]:
        lines = map(key_and_value, lines_of("settings.toml"))
        typed = [line for line in lines if line[0].startswith("BATTAGLIA")]
    _apply_all(settings, [line for line in typed if line[0][10:14] != "PIN_"])
    if board.board_id == wiring.MACROPAD:
        settings.screen, settings.spi = "SH1106", True
    if settings.spi:  # The kind of screen decides which pins there are to move.
        settings.pins = wiring.with_spi_screen(pins, board.board_id)
    _apply_all(settings, [line for line in typed if line[0][10:14] == "PIN_"])
    _separate_pins(settings)
    return settings


def _profile() -> tuple[str, dict[str, str]] | None:
    from hw import boards

    try:
        if board.board_id not in boards.BOARDS:
            return None
        name, _, listing = boards.BOARDS[board.board_id]
        names = listing.split()
        return name, {role: names[at] for at, role in enumerate(boards.ROLES)}
    except (AttributeError, IndexError, TypeError, ValueError):
        lines = enumerate(lines_of("hw/boards.py"), 1)
        numbers = [number for number, line in lines if '"' + board.board_id + '"' in line]
        raise mistake("hw/boards.py", (numbers or [1])[0], "BOARDS needs a name, a chip, 11 pins")


def _apply_all(settings: Settings, lines: list[tuple[str, str]]) -> None:
    for key, value in lines:
        if not _apply(settings, key[10:], value):
            settings.complaints.append(key + " = " + value)


def _apply(settings: Settings, key: str, value: str) -> bool:
    if not value:
        return True  # Left blank, as in the template.
    if key.startswith("PIN_") and key[4:] in settings.pins:
        return _move_pin(settings, key[4:], value)
    if key == "TABLE" and not value.strip("0123456789") and 1 <= int(value) <= 99:
        settings.table = int(value)
        return True
    spi = key == "SCREEN" and "SPI" in value
    if key == "SCREEN":
        value = value.replace("SPI", "").replace("I2C", "").strip("-_") or "SSD1306"
    for meaning, spellings in _CHOICES.get(key, ()):
        if value in spellings.split():
            setattr(settings, key.lower(), meaning)
            settings.spi = spi if key == "SCREEN" else settings.spi
            return True
    return False


def _move_pin(settings: Settings, role: str, value: str) -> bool:
    unwired = role in wiring.OPTIONAL_ROLES and value in ("NONE", "NO", "NESSUNO")
    name = wiring.NO_PIN if unwired else _board_name(value)
    if name and name != settings.pins[role]:
        settings.replaced.setdefault(role, settings.pins[role])
        settings.pins[role] = name
    return bool(name)


def _board_name(typed: str) -> str:
    """The board's own name for a pin. The chip's name for it will do too."""
    names = {name.upper(): name for name in dir(board) if _is_pin(getattr(board, name))}
    spellings = wiring.spellings(typed)
    for spelling in spellings:
        if spelling in names:
            return names[spelling]
    for spelling in spellings:
        pin = getattr(microcontroller.pin, spelling, None)
        for name in sorted(names.values()):
            if getattr(board, name) is pin:
                return name
    return ""


def _is_pin(thing: object) -> bool:
    return type(thing).__name__ == "Pin"


def _separate_pins(settings: Settings) -> None:
    """Two wires on one pin: the moved one goes back. That can displace another, so look again."""
    while clashing := [role for role in sorted(settings.replaced) if _must_go_back(settings, role)]:
        refuse_pin(settings, clashing[0])
    # Guessed pins can still collide. Then the wire that comes later is left without one.
    taken = []
    order = wiring.I2C_ROLES + wiring.SPI_ROLES + ("TX", "RX") + wiring.BUTTON_ROLES + ("PIEZO",)
    for moved in (True, False):
        for role in order:
            if role in settings.pins and (role in settings.replaced) == moved:
                pin = getattr(board, settings.pins[role], None)
                if pin is None or pin in taken:
                    settings.pins[role] = wiring.NO_PIN
                taken.append(pin)


def _must_go_back(settings: Settings, role: str) -> bool:
    pins = [getattr(board, name, None) for name in settings.pins.values()]
    pin, default = getattr(board, settings.pins[role], None), settings.replaced[role]
    return pin is not None and pins.count(pin) > 1 and hasattr(board, default)
