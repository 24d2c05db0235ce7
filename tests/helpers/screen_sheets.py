"""A PNG sheet of screens, in named pairs, that can be looked at and also read back.

A screen is its rows of # and . The names are drawn for the reader, and kept as text in the file.
"""

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from sim.parts.oled import HEIGHT, WIDTH

DARK, LIT, PAPER, INK = range(4)
COLOURS = [8, 10, 16, 190, 230, 255, 70, 78, 92, 255, 205, 84]
PAIRS_ACROSS = 3
SCALE = 2
RIM, GAP, NAME_HEIGHT = 2, 6, 12
PAIR_WIDTH = 2 * (WIDTH + GAP) + GAP
PAIR_HEIGHT = NAME_HEIGHT + HEIGHT + GAP + RIM


def corners(number):
    """The top left of each screen of a pair."""
    row, column = divmod(number, PAIRS_ACROSS)
    x, y = GAP + column * PAIR_WIDTH, row * PAIR_HEIGHT + NAME_HEIGHT + 2 * RIM
    return (x, y), (x + WIDTH + GAP, y)


def write_sheet(path, pairs):
    rows = (len(pairs) + PAIRS_ACROSS - 1) // PAIRS_ACROSS
    sheet = Image.new("P", (PAIRS_ACROSS * PAIR_WIDTH, rows * PAIR_HEIGHT + RIM), PAPER)
    sheet.putpalette(COLOURS)
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default_imagefont()
    for number, (name, pair) in enumerate(pairs.items()):
        left, top = corners(number)[0]
        pen.text((left, top - NAME_HEIGHT - RIM), name, INK, font)
        for (x, y), screen in zip(corners(number), pair, strict=True):
            sheet.paste(DARK, (x - RIM, y - RIM, x + WIDTH + RIM, y + HEIGHT + RIM))
            pixels = bytes(LIT if mark == "#" else DARK for mark in "".join(screen))
            sheet.paste(Image.frombytes("P", (WIDTH, HEIGHT), pixels), (x, y))
    notes = PngInfo()
    notes.add_text("Screens", "\n".join(pairs))
    size = sheet.width * SCALE, sheet.height * SCALE
    sheet.resize(size, Image.Resampling.NEAREST).save(path, pnginfo=notes)


def read_sheet(path):
    with Image.open(path) as image:
        names = image.text["Screens"].splitlines()
        sheet = image.convert("L").reduce(SCALE)

    def screen_at(x, y):
        greys = sheet.crop((x, y, x + WIDTH, y + HEIGHT)).tobytes()
        marks = "".join("#" if grey > 127 else "." for grey in greys)
        return [marks[start : start + WIDTH] for start in range(0, len(marks), WIDTH)]

    return {
        name: [screen_at(*corner) for corner in corners(number)]
        for number, name in enumerate(names)
    }
