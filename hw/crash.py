"""Tells a child where an edit broke the game. It relies on nothing in game/."""

from __future__ import annotations

import traceback

import fontio
import supervisor
from adafruit_display_text import wrap_text_to_pixels

from lib.keys import A, Keys

if False:  # Only for annotations.
    from hw.handheld import Handheld
    from hw.screen import Screen


class _Ruler:
    """As much of a font as it takes to wrap a text."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def get_glyph(self, codepoint: int) -> fontio.Glyph:
        return fontio.Glyph(None, 0, 0, 0, 0, 0, self._screen.width_of(chr(codepoint)) + 1, 0)


def report(handheld: Handheld, error: Exception) -> None:
    """Show the error until A is pressed, or a file is saved; then start again."""
    traceback.print_exception(error)
    handheld.tone(0)
    handheld.light(1.0)
    handheld.allow_reload(True)
    _draw(handheld.screen, error)
    keys = Keys(handheld.button_change)
    keys.drop()
    while keys.read(handheld.rest(0.02)) != A:
        pass
    supervisor.reload()


def _draw(screen: Screen, error: Exception) -> None:
    lines = "".join(traceback.format_exception(error)).strip().split("\n")
    # The last place named is the deepest; a bad line in a .txt file names itself last of all.
    place = [line for line in lines if 'File "' in line and '"/lib/adafruit' not in line][-1]
    path, after = place.split('"')[1:3]
    rows = ["Errore! Error!", path.lstrip("/"), "riga / line " + after.split()[2].rstrip(",:")]
    why = lines[-1].split(": ", 2)[-1] if lines[-1] == place else lines[-1]
    rows += wrap_text_to_pixels(why, 128, _Ruler(screen))
    screen.fill(0, 0, 128, 64, 0)
    for row, text in enumerate(rows[:7]):
        screen.text(text, 0, row * 8, 128)
    screen.text("Ⓐ riprova / try again", 0, 56, 128)
    screen.show()
