"""Blinks a number on the board's LED, for when there is no screen to write on."""

from __future__ import annotations

import board
from digitalio import DigitalInOut

_BEATS = 10


class Led:
    def __init__(self) -> None:
        self._beat = 0
        self._is_pixel = not hasattr(board, "LED")
        names = ("NEOPIXEL", "NEOPIXEL_POWER") if self._is_pixel else ("LED",)
        self._outputs = [DigitalInOut(getattr(board, n)) for n in names if hasattr(board, n)]
        for output in self._outputs:
            output.switch_to_output(value=output is not self._outputs[0])

    def blink(self, times: int) -> None:
        """Call once a beat."""
        self._beat = (self._beat + 1) % _BEATS
        lit = self._beat & 1 == 0 and self._beat < 2 * times
        if not self._is_pixel:
            self._outputs[0].value = lit != board.board_id.lower().startswith("seee")  # Lit if low.
        elif self._outputs:
            from neopixel_write import neopixel_write

            neopixel_write(self._outputs[0], bytes((0, 32 * lit, 0)))

    def close(self) -> None:
        self.blink(0)
        for output in self._outputs:
            output.deinit()
