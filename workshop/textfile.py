"""Reads a text file as people really save one."""

import codecs
import re
import unicodedata
from pathlib import Path

from workshop.refusal import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))


def read_text(path: Path, limit_bytes: int) -> str:
    """The file's text with "\\n" line ends, composed accents and plain spaces."""
    try:
        with open(path, "rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise Refusal(f"cannot read {path}: {error.strerror}") from error
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise Refusal(f"{path} is a document or a spreadsheet; save it as plain text or CSV")
    if len(data) > limit_bytes:
        raise Refusal(f"{path} is larger than the limit of {limit_bytes:,} bytes")
    text = _decode(data).translate(_INVISIBLE)
    if re.search("[\x00-\x08]", text):
        raise Refusal(f"{path} is not a text file")
    text = re.sub("[\xa0\u202f\u2007]", " ", unicodedata.normalize("NFC", text))
    return re.sub("\r*\n|\r|\u2028|\x85", "\n", text)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if data.count(0) > len(data) // 3:  # UTF-16 without its mark.
        little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return max((data.decode(old, errors="replace") for old in _OLD), key=_plausibility)


_OLD = ("cp1252", "mac_roman", "cp850")  # Windows, Excel for Mac, DOS. The first wins a tie.


def _plausibility(text: str) -> int:
    """How many common accented letters stand in words."""
    return len(re.findall("(?<=[A-Za-z])[àèéìòùáíóúäöüñç]", text))
