"""The two other encodings in which Windows saves text. Firmware knows only UTF-8.

This is loaded only for a file that needs it.
"""

from __future__ import annotations

if False:  # Only for annotations.
    from typing import BinaryIO

# Windows-1252's bytes from 0x80 to 0x9F. Any other byte is the character of its own number.
_WINDOWS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ"
# UTF-16 writes an emoji as two halves, each with ten of its bits below one of these marks.
_FIRST, _SECOND = 0xD800 >> 10, 0xDC00 >> 10
_UNREADABLE = 0xFFFD


def text_of_windows(line: bytes) -> str:
    return "".join([_WINDOWS[byte - 0x80] if 0x80 <= byte < 0xA0 else chr(byte) for byte in line])


def utf8_of_utf16(piece: bytes, mark: bytes, file: BinaryIO) -> bytes:
    """`mark` is the file's first two bytes. If the piece ends inside a character, it reads on."""
    low = int(mark == b"\xfe\xff")
    codes: list[int] = []
    at = 0
    while at + 1 < len(piece):
        unit = piece[at + low] | piece[at + 1 - low] << 8
        at += 2
        if unit >> 10 == _SECOND and codes and codes[-1] >> 10 == _FIRST:
            codes[-1] = 0x10000 + ((codes[-1] & 0x3FF) << 10 | unit & 0x3FF)
        else:
            codes.append(unit)
        if unit >> 10 == _FIRST and at == len(piece):
            piece += file.read(2)
    codes = [_UNREADABLE if code >> 10 in (_FIRST, _SECOND) else code for code in codes]
    return "".join([chr(code) for code in codes]).encode()
