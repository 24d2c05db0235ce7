"""Opens the handheld's parts, or shows why it cannot. Unloaded once that is done."""

from __future__ import annotations

import gc

from hw.display.panel import Panel
from hw.display.screen import Screen
from hw.settings.file import read_settings
from hw.wires import pins

if False:  # Only for annotations.
    from hw.parts import Parts


def open_parts(handheld: Parts) -> None:
    fault = None
    try:
        settings = read_settings()
    except Exception as error:  # hw/boards.py is broken, and a screen is needed to say so.
        settings, fault = read_settings(profiles=False), error
    handheld.settings = settings
    missing = pins.missing_roles(settings)
    try:
        if not missing:
            handheld.buttons = pins.open_buttons(settings)
        handheld.piezo = pins.open_piezo(settings)
        handheld.amplifier = handheld.piezo and pins.open_amplifier()
        gc.collect()  # What stays should not be scattered among garbage.
        from hw.display.font import read_fonts

        handheld.fonts = read_fonts()
    except Exception as error:
        fault = fault or error
    handheld.panel = Panel(settings, restarted=handheld.restarted)
    for complaint in settings.complaints:  # The screen may be what they were about.
        print("Cannot use", complaint)
    if fault:
        handheld.show_crash(fault)
    if missing:
        from hw.crash.screen import ask_for_pins

        ask_for_pins(handheld, missing)
    handheld.screen = Screen(handheld.panel, handheld.fonts)
