"""Moves wires to the pins that settings.toml names. The usual wiring never loads this."""

from __future__ import annotations

import board
import busio
import microcontroller

from hw.settings import (
    BUTTON_ROLES,
    I2C_ROLES,
    NO_PIN,
    OPTIONAL_ROLES,
    PIN_SETTING,
    SPI_ROLES,
    wiring,
)

if False:  # Only for annotations.
    from hw.settings import Settings

_ORDER = I2C_ROLES + SPI_ROLES + ("TX", "RX") + BUTTON_ROLES + ("PIEZO",)
_LONGEST_NAME = 40  # Firmware raises at a very long one.
# The GP number of each leg of a Pico, from leg 1. The guide counts the legs.
_LEGS = "0 1 - 2 3 4 5 - 6 7 8 9 - 10 11 12 13 - 14 15 16 17 - 18 19 20 21 - 22 - 26 27 - 28"


def rewire(settings: Settings, moves: list[tuple[str, str]]) -> None:
    """`moves` are the BATTAGLIA_PIN_ settings. The kind of screen decides which roles there are."""
    settings.pins = settings.pins or wiring.guessed_pins(hasattr(board, "GP0"))
    if settings.spi:
        settings.pins = wiring.with_spi_screen(settings.pins, board.board_id)
    defaults = _usable(settings.pins, ())
    moved = {}
    for key, value in moves:
        role = key[len(PIN_SETTING) :]
        if role in settings.pins and _move_pin(settings, role, value):
            moved[role] = value
        else:
            from hw.settings.slips import bad_move

            bad_move(settings, key, value)
    _doubt_numbers(settings, moved)
    for role in SPI_ROLES:
        defaults[role] = NO_PIN  # Going back would leave the screen dark, and nothing could tell.
    # Two wires on one pin: the moved one goes back. That can displace another, so look again.
    while clashing := [role for role in _clashes(settings) if defaults[role] != NO_PIN]:
        from hw.settings.slips import refuse_pin

        refuse_pin(settings, clashing[0])
    settings.pins = _usable(settings.pins, tuple(settings.replaced))


def i2c_on_legs(settings: Settings) -> busio.I2C | None:
    """Where bare numbers may mean the screen to be. Without it, nothing could tell of the doubt."""
    names = [(settings.legs or {}).get(role, settings.pins[role]) for role in I2C_ROLES]
    try:
        return busio.I2C(*[getattr(board, name) for name in names], frequency=400_000)
    except (ValueError, RuntimeError, AttributeError):
        return None


def _doubt_numbers(settings: Settings, moved: dict[str, str]) -> None:
    """On a Pico, "19" is taken as GP19, but may mean leg 19: unless another wire has that leg."""
    legs = {role: _pin_at_leg(value) for role, value in moved.items() if _pin_at_leg(value)}
    by_leg = [getattr(board, legs.get(role, name), None) for role, name in settings.pins.items()]
    for role, leg in legs.items():
        if leg != settings.pins[role] and by_leg.count(getattr(board, leg)) == 1:
            from hw.settings.slips import complain

            complain(settings, PIN_SETTING + role, moved[role], "pin_or_leg", moved[role], leg)
            settings.legs = settings.legs or {}
            settings.legs[role] = leg


def _pin_at_leg(typed: str) -> str:
    if board.board_id.startswith("raspberry_pi_pico"):
        for leg, number in enumerate(_LEGS.split(), 1):
            if typed == str(leg) and number != NO_PIN:
                return "GP" + number
    return ""


def _move_pin(settings: Settings, role: str, value: str) -> bool:
    unwired = role in OPTIONAL_ROLES and value in ("NONE", "NO", "NESSUNO")
    name = NO_PIN if unwired else _board_name(value)
    if name and name != settings.pins[role]:
        settings.replaced.setdefault(role, settings.pins[role])
        settings.pins[role] = name
    return bool(name)


def _board_name(typed: str) -> str:
    """The board's own name for a pin. The chip's name for it will do too."""
    if _pin_at_leg(typed) and typed not in _LEGS.split():  # No leg has that GP number.
        return _pin_at_leg(typed)
    names = {name.upper(): name for name in dir(board) if _is_pin(getattr(board, name))}
    spellings = wiring.spellings(typed[:_LONGEST_NAME])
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
