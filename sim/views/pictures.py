"""Screens as images."""

from collections.abc import Sequence

from PIL import Image

from sim.parts.oled import HEIGHT, WIDTH

_GAP = 6
_COLOURS = [8, 10, 16, 190, 230, 255, 70, 78, 92]  # Dark, lit, and the frame.


def picture_of(screens: Sequence[Sequence[str]], scale: int = 3, across: int = 2) -> Image.Image:
    """Screens, each as rows of # and ., laid out `across` to a line."""
    across = min(across, len(screens))
    down = -(-len(screens) // across)
    sheet = Image.new("P", (across * (WIDTH + _GAP) + 2, down * (HEIGHT + _GAP) + 2), 2)
    sheet.putpalette(_COLOURS)
    for number, rows in enumerate(screens):
        x, y = number % across * (WIDTH + _GAP) + 4, number // across * (HEIGHT + _GAP) + 4
        sheet.paste(0, (x - 2, y - 2, x + WIDTH + 2, y + HEIGHT + 2))
        pixels = bytes(mark == "#" for row in rows for mark in row)
        sheet.paste(Image.frombytes("P", (WIDTH, HEIGHT), pixels), (x, y))
    return sheet.resize((sheet.width * scale, sheet.height * scale), Image.Resampling.NEAREST)
