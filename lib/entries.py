"""Reads the .txt files of texts, sprites and tunes. They all look like this:

; A comment.
name: one line
other_name:
  several lines,
  each indented
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def mistake(path: str, line: int, why: str) -> ValueError:
    """Worded like a traceback, so that the crash screen names this file and line."""
    return ValueError(f'File "{path}", line {line}: {why}')


def lines_of(path: str) -> list[str]:
    """A file's lines, whether it was saved as UTF-8, UTF-16 or Windows' own encoding."""
    with open(path, "rb") as file:
        data = file.read()
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        low = int(data[0] == 0xFE)
        pairs = range(2, len(data) - 1, 2)
        text = "".join([chr(data[at + low] | data[at + 1 - low] << 8) for at in pairs])
    else:
        try:
            text = data.decode()
        except UnicodeError:
            text = "".join([chr(byte) for byte in data])
    text = text.replace("\ufeff", "").replace("\xa0", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def entries(path: str) -> Iterator[tuple[str, int, list[str]]]:
    """Each entry's name, the number of its first line, and its lines."""
    name = ""
    first = 0
    lines: list[str] = []
    for number, line in enumerate(lines_of(path), 1):
        bare = line.strip()
        if not bare or bare[0] == ";":
            continue
        if name and (line[0] in " \t" or ":" not in line):
            first = first if lines else number
            lines.append(bare)
        elif ":" in line:
            if name:
                yield name, first, lines
            name, value = [part.strip() for part in bare.split(":", 1)]
            name, first, lines = name.lower(), number, [value] if value else []
        else:
            raise mistake(path, number, "a name and a colon are missing")
    if name:
        yield name, first, lines
