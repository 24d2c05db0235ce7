"""Makes code.txt, which a board runs in place of code.py for as long as an install is unfinished.

Auto-reload starts it during every install, so its words suit one that is still going too.
"""

from pathlib import Path
from string import Template

from PIL import Image, ImageDraw, ImageFont

from hw.boards import BOARDS, ROLES
from hw.roles import MACROPAD
from hw.wiring import spellings

NOTICE = "code.txt"
LINES = ("Copia incompleta:", "attendi o reinstalla", "Install incomplete:", "wait or run it again")
_TEMPLATE = Path(__file__).with_name("notice.txt")

# Clock, 64 rows, no offset, upright, contrast, not inverted.
_START = "d580 a83f d300 40 a1 c8 da12 817f a4 a6"
_SSD1306_START = "8d14 2000 af"  # Charge pump, horizontal addressing, on.
_SH1106_START = "ad8b af"


def is_notice(content: bytes) -> bool:
    """Also of one that was itself cut short."""
    first_line = _TEMPLATE.read_bytes().splitlines()[0]
    return first_line.startswith(content[: len(first_line)])


def notice_for(board_id: str, settings: dict[str, str]) -> bytes:
    sh1106 = "1106" in settings.get("BATTAGLIA_SCREEN", "")
    picture = _picture().rotate(180 if settings.get("BATTAGLIA_ROTATION") == "180" else 0)
    pages = []
    for page in range(8):
        place = f"b{page}0210" if sh1106 else f"21007f220{page}0{page}"
        columns = bytes(
            sum(1 << row for row in range(8) if picture.getpixel((x, page * 8 + row)))
            for x in range(128)
        )
        pages.append(f'    ("{place}", "{columns.hex()}"),')
    text = Template(_TEMPLATE.read_text("ascii")).substitute(
        pins=ascii(tuple(_pin_names(role, board_id, settings) for role in ("SCL", "SDA"))),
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


def _pin_names(role: str, board_id: str, settings: dict[str, str]) -> tuple[str, ...]:
    """The board takes the first of these that it has, and so the pin that the game would."""
    if board_id == MACROPAD or "SPI" in settings.get("BATTAGLIA_SCREEN", ""):
        return ()  # The notice draws by I2C only. A screen that firmware has shows its words.
    moved = settings.get(f"BATTAGLIA_PIN_{role}", "")
    profile = BOARDS.get(board_id, BOARDS["raspberry_pi_pico"])
    return (*(spellings(moved) if moved else []), profile[2].split()[ROLES.index(role)], role)
