"""Turns presses and releases into keys: arrows repeat, A never does, B is tapped or held."""

from __future__ import annotations

if False:  # Only for annotations.
    from collections.abc import Callable

UP, DOWN, LEFT, RIGHT, A, B, HOLD_B = 1, 2, 3, 4, 5, 6, 7  # 0 is no key.
ARROWS = (UP, DOWN, LEFT, RIGHT)
BACK = (B, HOLD_B)
ANSWERS = (A, B, HOLD_B)


class Keys:
    def __init__(self, button_change: Callable[[], int]) -> None:
        self._button_change = button_change
        self.down = 0  # Bit n is set while button n is down.
        self._held = self._held_ms = self._repeat_ms = 0

    def read(self, elapsed_ms: int) -> int:
        change = self._next_change()
        held = self._held
        if change > 0:
            # Only the latest press counts as held, so a stuck button cannot lock the others.
            self._held, self._held_ms, self._repeat_ms = change, 0, 350
            return 0 if change == B else change
        if not held:
            return 0
        if change == -held:
            self._held = 0
            return B if held == B and self._repeat_ms else 0
        self._held_ms += elapsed_ms
        if held == B and self._held_ms >= 600:
            self._held = 0
            return HOLD_B
        if (
            held in ARROWS and self._repeat_ms <= self._held_ms < 8000
        ):  # Any longer, and it is stuck.
            self._repeat_ms = self._held_ms + 110
            return held
        return 0

    def drop(self) -> None:
        """Forget every press so far, so that none acts on a screen that was not yet there."""
        while self._next_change():
            pass
        # A B that is still down may yet become a hold, but no longer a tap.
        self._held = B if self._held == B and self.down >> B & 1 else 0
        self._repeat_ms = 0

    def _next_change(self) -> int:
        change = self._button_change()
        if change > 0:
            self.down |= 1 << change
        elif change:
            self.down &= ~(1 << -change)
        return change
