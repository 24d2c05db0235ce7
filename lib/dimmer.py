"""Dims a screen that nobody is using, and then switches it off."""

from __future__ import annotations

if False:  # Only for annotations.
    from collections.abc import Callable

_DIM_MS = 45_000
_OFF_MS = 180_000


class Dimmer:
    def __init__(self, light: Callable[[float], None]) -> None:
        self._light = light
        self._idle_ms = 0

    def swallows(self, key: int, elapsed_ms: int) -> bool:
        """Call once a frame. True for the key that ends the dark: nobody saw what it would do."""
        before = self._idle_ms
        if key:
            self.wake()
            return before >= _OFF_MS
        if before < _OFF_MS:
            self._idle_ms += elapsed_ms
            if self._idle_ms >= _OFF_MS:
                self._light(0)
            elif before < _DIM_MS <= self._idle_ms:
                self._light(0.05)
        return False

    def wake(self) -> None:
        if self._idle_ms >= _DIM_MS:
            self._light(1.0)
        self._idle_ms = 0
