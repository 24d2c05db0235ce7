"""Makes code.txt, which a board runs in place of code.py for as long as an install is unfinished.

Auto-reload starts it during every install, so its words suit one that is still going too.
Any other file may be half copied, so it uses only what is built into the firmware.
"""

from base64 import b64encode
from pathlib import Path
from string import Template

from PIL import Image, ImageDraw, ImageFont

from workshop.installer.planner.plan import NOTICE_HEADING
from workshop.installer.planner.screen import look_of, notice_pins

LINES = ("Copia incompleta:", "attendi o reinstalla", "Install incomplete:", "wait or run it again")
_TEMPLATE = Path(__file__).with_name("notice.txt")

# Clock, 64 rows, no offset, upright, contrast, not inverted.
_START = "d580 a83f d300 40 a1 c8 da12 817f a4 a6"
_SSD1306_START = "8d14 2000 af"  # Charge pump, horizontal addressing, on.
_SH1106_START = "ad8b af"


def notice_for(board_id: str, settings: dict[str, str]) -> bytes:
    return notice_with(ascii(notice_pins(board_id, settings)), *look_of(settings))


def notice_with(pins: str, sh1106: bool, upside_down: bool) -> bytes:
    picture = _picture().rotate(180 if upside_down else 0)
    pages = []
    for page in range(8):
        place = f"b{page}0210" if sh1106 else f"21007f220{page}0{page}"
        columns = bytes(
            sum(1 << row for row in range(8) if picture.getpixel((x, page * 8 + row)))
            for x in range(128)
        )
        pages.append(f'("{place}", "{b64encode(columns).decode()}"),')
    text = Template(_TEMPLATE.read_text("ascii")).substitute(
        heading=NOTICE_HEADING,
        pins=pins,
        start=(_START + (_SH1106_START if sh1106 else _SSD1306_START)).replace(" ", ""),
        pages="\n".join(pages),
    )
    return text.encode()


def _picture() -> Image.Image:
    picture = Image.new("1", (128, 64))
    font = ImageFont.load_default_imagefont()
    for line, y in zip(LINES, (2, 14, 37, 49), strict=True):
        ImageDraw.Draw(picture).text((4, y), line, fill=1, font=font)
    return picture
