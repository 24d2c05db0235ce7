"""Takes the pins for each part. Where a pin from settings.toml will not do, the default does."""

from __future__ import annotations

import board
import busio
import keypad
import pwmio

from hw.settings import BUTTON_ROLES, NO_PIN, OPTIONAL_ROLES, SPI_ROLES

if False:  # Only for annotations.
    from collections.abc import Callable
    from typing import TypeVar

    from digitalio import DigitalInOut
    from fourwire import FourWire
    from microcontroller import Pin

    from hw.settings import Settings

    Part = TypeVar("Part")

_SPI_HERTZ = 4_000_000  # The most that an SH1106 is rated for.


def missing_roles(settings: Settings) -> list[str]:
    """The wires that the game cannot do without, and has no pin for."""
    return [
        role
        for role in ("SDA", "SCL") + SPI_ROLES + BUTTON_ROLES
        if role in settings.pins and role not in OPTIONAL_ROLES
        if not hasattr(board, settings.pins[role])
    ]


def open_buttons(settings: Settings) -> keypad.Keys:
    def keys(*pins: Pin) -> keypad.Keys:
        # A change counts once it has lasted 4 ms. That outlasts a bounce, and beats a slower scan.
        return keypad.Keys(
            pins, value_when_pressed=False, interval=0.001, debounce_threshold=4, max_events=32
        )

    return _claim(settings, BUTTON_ROLES, keys)


def open_piezo(settings: Settings) -> pwmio.PWMOut | None:
    if settings.pins["PIEZO"] == NO_PIN:
        return None
    return _optional(settings, ("PIEZO",), lambda pin: pwmio.PWMOut(pin, variable_frequency=True))


def open_amplifier() -> DigitalInOut | None:
    """A speaker on the board itself is silent until this pin is high."""
    return _hold_high(getattr(board, "SPEAKER_ENABLE", None))


def open_spi_screen(settings: Settings, pulse: bool = True) -> tuple[busio.SPI, FourWire] | None:
    """Without `pulse` the screen keeps its picture, and its RESET is left to hold_reset()."""
    from fourwire import FourWire

    def bus(
        clock: Pin, data: Pin, reset: Pin | None, command: Pin, select: Pin | None
    ) -> tuple[busio.SPI, FourWire]:
        spi = busio.SPI(clock, data)
        reset = reset if pulse else None
        try:
            return spi, FourWire(
                spi, command=command, chip_select=select, reset=reset, baudrate=_SPI_HERTZ
            )
        except ValueError:
            spi.deinit()
            raise

    return _optional(settings, SPI_ROLES, bus)


def hold_reset(settings: Settings) -> DigitalInOut | None:
    return _optional(settings, ("RESET",), _hold_high)


def open_i2c(settings: Settings) -> busio.I2C | None:
    """None when no screen is wired, because then nothing pulls the two lines up."""
    bus = _optional(settings, ("SCL", "SDA"), lambda *pins: busio.I2C(*pins, frequency=400_000))
    if settings.legs and not bus:
        from hw.settings.rewiring import i2c_on_legs

        return i2c_on_legs(settings)
    return bus


def _hold_high(pin: Pin | None) -> DigitalInOut | None:
    if pin is None:
        return None
    from digitalio import DigitalInOut

    output = DigitalInOut(pin)
    output.switch_to_output(value=True)
    return output


def _pin(settings: Settings, role: str) -> Pin | None:
    name = settings.pins[role]
    return None if name == NO_PIN and role in OPTIONAL_ROLES else getattr(board, name)


def _optional(
    settings: Settings, roles: tuple[str, ...], build: Callable[..., Part]
) -> Part | None:
    try:
        return _claim(settings, roles, build)
    except (ValueError, RuntimeError, AttributeError):  # The last: pins that this board lacks.
        return None


def _claim(settings: Settings, roles: tuple[str, ...], build: Callable[..., Part]) -> Part:
    try:
        return build(*[_pin(settings, role) for role in roles])
    except ValueError:
        changed = [role for role in roles if role in settings.replaced]
        if not changed:
            raise
        from hw.settings.slips import refuse_pin

        for role in changed:
            refuse_pin(settings, role)
        return _claim(settings, roles, build)
