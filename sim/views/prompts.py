"""Notices when a screen says Ⓐ or Ⓑ, so that a view can name the key: A itself moves left."""

import functools

from sim.autoplay.glance import glyphs
from sim.parts.oled import HEIGHT, WIDTH

SIGNS = {"a": "Ⓐ", "b": "Ⓑ"}
_LINGER_MS = 700  # Outlasts a blink, or the redrawing of a page.
_REMINDER_MS = 3000
_PRESSES_TO_LEARN = 3


class Prompts:
    """What one handheld is asking for."""

    def __init__(self) -> None:
        self.places: dict[str, tuple[int, int]] = {}  # The middle of each button's sign.
        self.reminder = ""  # The button whose letter was typed in its place just now.
        self._now_ms = self._seen_ms = self._reminded_ms = self._presses_of_a = 0

    def look(self, pages: bytes | None, now_ms: int) -> None:
        """With no `pages` there is nothing to see, and every prompt ends at once."""
        self._now_ms = now_ms
        found = signs_on(pages) if pages else {}
        if found or not pages or now_ms - self._seen_ms >= _LINGER_MS:
            self.places, self._seen_ms = found, now_ms
        if self.reminder not in self.places or now_ms - self._reminded_ms >= _REMINDER_MS:
            self.reminder = ""

    def pressed(self, button: str) -> None:
        self._presses_of_a += button == "a"
        if button == self.reminder:
            self.reminder = ""

    def typed(self, letter: str) -> None:
        """Whoever has found the A button a few times means "left" by the letter."""
        if letter in self.places and (letter != "a" or self._presses_of_a < _PRESSES_TO_LEARN):
            self.reminder, self._reminded_ms = letter, self._now_ms


@functools.lru_cache(maxsize=4)
def signs_on(pages: bytes) -> dict[str, tuple[int, int]]:
    """The middle of the lowest Ⓐ and Ⓑ, at any height, light on dark or dark on light."""
    columns = [int.from_bytes(pages[x::WIDTH], "little") for x in range(WIDTH)]
    found = {}
    for button, sign in SIGNS.items():
        shape = glyphs(False)[sign]
        height = max(shape).bit_length()
        mask = (1 << height) - 1
        light, dark = bytes(shape), bytes(column ^ mask for column in shape)
        for y in range(HEIGHT - height, -1, -1):
            strip = bytes([column >> y & mask for column in columns])
            if (x := max(strip.find(light), strip.find(dark))) >= 0:
                found[button] = x + len(shape) // 2, y + height // 2
                break
    return found
