"""The display modules: Blinka's, with a board's limits put back."""

from __future__ import annotations

from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from sim.firmware import bitmaptools
from sim.firmware.blinka import busdisplay, displayio, fontio, i2cdisplaybus
from sim.firmware.system import check_stack, only

if TYPE_CHECKING:
    from sim.firmware.interpreter import Interpreter
    from sim.firmware.peripherals import I2C


class EnglishFont:
    """terminalio.FONT as English firmware has it: Blinka's has a thousand more glyphs."""

    _font: Any = None

    def get_bounding_box(self) -> tuple[int, int]:
        return 6, 12

    def get_glyph(self, codepoint: int) -> Any:
        EnglishFont._font = self._font or fontio.BuiltinFont()
        return self._font.get_glyph(codepoint) if 32 <= codepoint < 127 else None


def modules(interpreter: Interpreter) -> dict[str, Any]:
    handheld = interpreter.handheld
    held_over = set(handheld.display_pins)

    def display_bus(i2c: I2C, *, device_address: int) -> Any:
        if handheld.display_pins:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        if not i2c.answers(device_address):
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        handheld.display_pins |= i2c.pins
        return i2cdisplaybus.I2CDisplayBus(i2c, device_address=device_address)

    def release_displays() -> None:
        while interpreter.displays:
            interpreter.displays.pop()._release()
        interpreter.claimed_pins -= held_over  # This run's own I2C object keeps its pins.
        held_over.clear()
        handheld.display_pins.clear()

    class BusDisplay(busdisplay.BusDisplay):
        def __init__(self, *values: Any, **options: Any) -> None:
            super().__init__(*values, **options)
            interpreter.displays.append(self)

        def refresh(self) -> bool:
            check_stack(interpreter)
            return super().refresh()

    shapes = only(displayio, "Bitmap ColorConverter Group Palette TileGrid")
    return {
        "bitmaptools": only(bitmaptools, "arrayblit blit fill_region"),
        "busdisplay": SimpleNamespace(BusDisplay=BusDisplay),
        "displayio": SimpleNamespace(release_displays=release_displays, **vars(shapes)),
        "fontio": only(fontio, "Glyph"),
        "fourwire": SimpleNamespace(FourWire=None),
        "i2cdisplaybus": SimpleNamespace(I2CDisplayBus=display_bus),
        "terminalio": SimpleNamespace(FONT=EnglishFont()),
    }
