"""This board's pins and options: the defaults, and what settings.toml changes."""

from __future__ import annotations


class Settings:
    # The line, the name of the words and their values, for each complaint inside settings.toml.
    slips: tuple[tuple[int, str, tuple[object, ...]], ...] = ()
    legs: dict[str, str] | None = None  # For a pin given as a bare number, the Pico's leg instead.

    def __init__(self, board_name: str, pins: dict[str, str]) -> None:
        self.board_name = board_name
        self.pins = pins  # Role to pin name.
        self.replaced: dict[str, str] = {}  # The defaults of the pins that were changed.
        self.language = self.sound = self.table = 0  # 0 leaves the choice to the player.
        self.screen = "SSD1306"
        self.spi = False  # Whether the screen is the kind with seven pins.
        self.rotation = 0
        self.complaints: list[str] = []  # Settings that could not be used.
