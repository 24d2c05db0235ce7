"""This board's pins and options: the defaults, and what settings.toml changes."""

from __future__ import annotations

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Settings:
    def __init__(self, board_name: str, pins: dict[str, str]) -> None:
        self.board_name = board_name
        self.pins = pins  # Role to pin name.
        self.replaced: dict[str, str] = {}  # The defaults of the pins that were changed.
        self.language = self.sound = self.table = 0  # 0 leaves the choice to the player.
        self.screen = "SSD1306"
        self.rotation = 0
        self.complaints: list[str] = []  # Settings that could not be used.

    def claim(self, build: Callable[..., Any], roles: tuple[str, ...]) -> Any:
        """Call `build` with the roles' pins; if the board refuses those, with the defaults."""
        try:
            return build(*[getattr(board, self.pins[role]) for role in roles])
        except ValueError:
            changed = [role for role in roles if role in self.replaced]
            if not changed:
                raise
            for role in changed:
                self.refuse_pin(role)
            return self.claim(build, roles)

    def refuse_pin(self, role: str) -> None:
        self.complaints.append("BATTAGLIA_PIN_" + role + " = " + self.pins[role])
        self.pins[role] = self.replaced.pop(role)
