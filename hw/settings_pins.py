"""Moves wires to the pins that settings.toml names. The usual wiring never loads this."""

from __future__ import annotations

import board
import microcontroller

from hw import wiring
from hw.pins import refuse_pin
from hw.roles import BUTTON_ROLES, I2C_ROLES, NO_PIN, OPTIONAL_ROLES, PIN_SETTING, SPI_ROLES

if False:  # Only for annotations.
    from hw.settings import Settings

_ORDER = I2C_ROLES + SPI_ROLES + ("TX", "RX") + BUTTON_ROLES + ("PIEZO",)


def rewire(settings: Settings, moves: list[tuple[str, str]]) -> None:
    """`moves` are the BATTAGLIA_PIN_ settings. The kind of screen decides which roles there are."""
    settings.pins = settings.pins or wiring.guessed_pins(hasattr(board, "GP0"))
    if settings.spi:
        settings.pins = wiring.with_spi_screen(settings.pins, board.board_id)
    defaults = _usable(settings.pins, ())
    for key, value in moves:
        role = key[len(PIN_SETTING) :]
        if role not in settings.pins or not _move_pin(settings, role, value):
            settings.complaints.append(key + " = " + value)
    for role in SPI_ROLES:
        defaults[role] = NO_PIN  # Going back would leave the screen dark, and nothing could tell.
    # Two wires on one pin: the moved one goes back. That can displace another, so look again.
    while clashing := [role for role in _clashes(settings) if defaults[role] != NO_PIN]:
        refuse_pin(settings, clashing[0])
    settings.pins = _usable(settings.pins, tuple(settings.replaced))


def _move_pin(settings: Settings, role: str, value: str) -> bool:
    unwired = role in OPTIONAL_ROLES and value in ("NONE", "NO", "NESSUNO")
    name = NO_PIN if unwired else _board_name(value)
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
        pin = getattr(microcontroller.pin, spelling, None)  # type: ignore[attr-defined]
        for name in sorted(names.values()):
            if getattr(board, name) is pin:
                return name
    return ""


def _is_pin(thing: object) -> bool:
    return type(thing).__name__ == "Pin"


def _clashes(settings: Settings) -> list[str]:
    pins = [getattr(board, name) for name in settings.pins.values() if hasattr(board, name)]
    moved = sorted(settings.replaced)
    return [role for role in moved if pins.count(getattr(board, settings.pins[role], None)) > 1]


def _usable(pins: dict[str, str], moved: tuple[str, ...]) -> dict[str, str]:
    """Guessed pins can be absent, or collide. A moved wire keeps its own; then the earlier does."""
    usable: dict[str, str] = {}
    taken = [None]
    for role in tuple(sorted(moved)) + _ORDER:
        if role in pins and role not in usable:
            pin = getattr(board, pins[role], None)
            usable[role] = NO_PIN if pin in taken else pins[role]
            taken.append(pin)
    return usable
