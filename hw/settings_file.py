"""Reads settings.toml as a beginner types it. Unloaded once that is done.

os.getenv() would do for a tidy file, but it differs between firmware versions, and hides or
raises on the very slips that should be forgiven.
"""

from __future__ import annotations

import os

import board

from hw.boards import BOARDS, ROLES
from hw.pins import refuse_pin
from hw.settings import Settings
from lib.entries import lines_of
from lib.setting_line import key_and_value

_CHOICES = {
    "LANGUAGE": ((1, "IT ITA ITALIANO ITALIAN"), (2, "EN ENG ENGLISH INGLESE")),
    "SOUND": ((1, "OFF NO FALSE 0 SPENTO"), (2, "ON YES TRUE 1 SI Sì SÌ ACCESO")),
    "SCREEN": (("SSD1306", "SSD1306 1306"), ("SH1106", "SH1106 1106")),
    "ROTATION": ((0, "0"), (180, "180")),
}


def read_settings() -> Settings:
    similar = "raspberry_pi_pico" if hasattr(board, "GP0") else "adafruit_feather_rp2040"
    name, _, pins = BOARDS.get(board.board_id) or (board.board_id,) + BOARDS[similar][1:]
    settings = Settings(name, dict(zip(ROLES, pins.split())))
    files = os.listdir("/")
    settings.complaints += [file for file in files if file.lower() == "settings.toml.txt"]
    if "settings.toml" in [file.lower() for file in files]:
        for line in lines_of("settings.toml"):
            key, value = key_and_value(line)
            if key.startswith("BATTAGLIA") and not _apply(settings, key[10:], value):
                settings.complaints.append(key + " = " + value)
    _separate_pins(settings)
    return settings


def _apply(settings: Settings, key: str, value: str) -> bool:
    if not value:
        return True  # Left blank, as in the template.
    if key.startswith("PIN_") and key[4:] in ROLES:
        return _move_pin(settings, key[4:], value)
    if key == "TABLE" and value.isdigit() and 1 <= int(value) <= 99:
        settings.table = int(value)
        return True
    for meaning, spellings in _CHOICES.get(key, ()):
        if value in spellings.split():
            setattr(settings, key.lower(), meaning)
            return True
    return False


def _move_pin(settings: Settings, role: str, value: str) -> bool:
    value = value.replace("BOARD.", "").replace("GPIO", "GP")
    for name in (value, "GP" + value, "D" + value):
        if type(getattr(board, name, None)).__name__ == "Pin":
            if name != settings.pins[role]:
                settings.replaced.setdefault(role, settings.pins[role])
                settings.pins[role] = name
            return True
    return False


def _separate_pins(settings: Settings) -> None:
    """Two wires on one pin: the moved one goes back. That can displace another, so look again."""
    while True:
        pins = [getattr(board, name, None) for name in settings.pins.values()]
        moved = sorted(settings.replaced)
        clashing = [role for role in moved if pins.count(getattr(board, settings.pins[role])) > 1]
        if not clashing:
            return
        refuse_pin(settings, clashing[0])
