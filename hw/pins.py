"""Takes the pins for each part. Where a pin from settings.toml will not do, the default does."""

from __future__ import annotations

import board
import busio
import keypad
import pwmio

if False:  # Only for annotations.
    from collections.abc import Callable
    from typing import Any

    from hw.settings import Settings


def open_buttons(settings: Settings) -> keypad.Keys:
    def keys(*pins: object) -> keypad.Keys:
        return keypad.Keys(pins, value_when_pressed=False, pull=True, interval=0.008, max_events=32)

    return _claim(settings, ("UP", "DOWN", "LEFT", "RIGHT", "A", "B"), keys)


def open_piezo(settings: Settings) -> pwmio.PWMOut | None:
    return _optional(settings, ("PIEZO",), lambda pin: pwmio.PWMOut(pin, variable_frequency=True))


def open_i2c(settings: Settings) -> busio.I2C | None:
    """None when no screen is wired, because then nothing pulls the two lines up."""
    return _optional(settings, ("SCL", "SDA"), lambda *pins: busio.I2C(*pins, frequency=400_000))


def refuse_pin(settings: Settings, role: str) -> None:
    settings.complaints.append("BATTAGLIA_PIN_" + role + " = " + settings.pins[role])
    settings.pins[role] = settings.replaced.pop(role)


def _optional(settings: Settings, roles: tuple[str, ...], build: Callable[..., Any]) -> Any:
    try:
        return _claim(settings, roles, build)
    except (ValueError, RuntimeError, AttributeError):  # The last: pins that this board lacks.
        return None


def _claim(settings: Settings, roles: tuple[str, ...], build: Callable[..., Any]) -> Any:
    try:
        return build(*[getattr(board, settings.pins[role]) for role in roles])
    except ValueError:
        changed = [role for role in roles if role in settings.replaced]
        if not changed:
            raise
        for role in changed:
            refuse_pin(settings, role)
        return _claim(settings, roles, build)
