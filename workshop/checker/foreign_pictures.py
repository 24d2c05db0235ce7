"""Pictures in other tools' forms, which only the web page can bring in. It runs this too."""

import io

from lib.lines import lines_in
from lib.slips import Slip
from workshop.checker.policy import HARMLESS

if False:  # Only for annotations.
    from collections.abc import Collection, Mapping

_FILE_ENDS = (".png", ".jpg", ".jpeg", ".gif")
_FILE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
# In lower case, and without spaces.
_CODE = (
    "img`",
    'img("""',
    "showleds(",
    "show_leds(",
    "createimage(",
    "create_image(",
    "createbigimage(",
    "create_big_image(",
    'image("',
    "image('",
    "bitmap:width",
    "bytearray([",
)
_ARCADE_SIGNS = ".0123456789abcdef"


def is_picture_file(path: str) -> bool:
    return path.lower().endswith(_FILE_ENDS)


def with_advice(
    slips: list[Slip], files: "Mapping[str, bytes]", own: "Collection[str]"
) -> list[Slip]:
    """Where such a picture has spoilt a file, that is told in place of the reader's stumbles."""
    code = b"".join([content for path, content in files.items() if path.endswith(".py")])
    for path, content in files.items():
        others = [slip for slip in slips if slip.path != path or slip.why in HARMLESS]
        is_unused = path not in own and path.rpartition("/")[2].encode() not in code
        if is_picture_file(path) and is_unused:
            slips = slips + [Slip(path, 1, "foreign_file")]
        elif not _may_hold_pictures(path):
            continue
        elif len(others) < len(slips):
            if content.startswith(_FILE_STARTS):
                slips = others + [Slip(path, 1, "foreign_renamed")]
            elif line := _pasted_line(content):
                slips = others + [Slip(path, line, "foreign_text")]
        elif is_unused and (line := _pasted_line(content)):
            slips = slips + [Slip(path, line, "foreign_unused")]
    return slips


def _may_hold_pictures(path: str) -> bool:
    is_other = "texts_" in path or path.endswith(("tunes.txt", "missions.txt", "game.txt"))
    return path.startswith("game/") and path.endswith(".txt") and not is_other


def _pasted_line(content: bytes) -> int:
    """The number of the first line that comes from another tool's picture, or 0."""
    for number, line in enumerate(lines_in(io.BytesIO(content)), 1):
        if not line.strip().startswith(";") and _is_pasted(line.lower()):
            return number
    return 0


def _is_pasted(line: str) -> bool:
    signs = line.split()
    bare = "".join(signs)
    is_spaced_out = len(signs) == len(bare) > 2
    is_arcade = is_spaced_out and not bare.strip(_ARCADE_SIGNS) and bare.strip(".") != ""
    rows = [row.strip("\"',()") for row in bare.split(":")]
    is_micro_bit = ":" in bare and any(len(row) >= 5 and row.isdigit() for row in rows)
    return is_arcade or is_micro_bit or any(code in bare for code in _CODE)
