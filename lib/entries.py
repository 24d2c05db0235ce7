"""Reads the .txt files of texts, sprites and tunes. They all look like this:

; A comment.
name: one line
other_name:
  several lines,
  each indented

The checker, the installer and the web page read them with this too.
"""

from __future__ import annotations

from lib.lines import entries_in, exists, lines_of

if False:  # Only for annotations.
    from collections.abc import Iterable, Iterator

    from lib.slips import Place, Slip


def mistake(path: str, line: Place, why: str, *values: object) -> Slip:
    """To raise, so that the error screen names this file and line. See lib/slips.py."""
    from lib.slips import Slip

    return Slip(path, line, why, *values)


def entries(path: str) -> Iterator[tuple[str, int, list[str]]]:
    """Each entry's name, the number of its first row's line, and its rows."""
    # A set of the names would take several times the heap, and one long row is slow to search.
    seen = [b":"] * 16
    for name, numbers, rows in entries_in(path, lines_of(path)):
        if not name:
            raise mistake(path, numbers[0], "no_colon")
        mark = b":" + name.encode() + b":"
        bucket = (len(mark) + mark[-2]) & 15
        if seen[bucket].find(mark) >= 0:
            raise mistake(path, numbers[0], "twice", name)
        seen[bucket] += mark[1:]
        yield name, numbers[1 if rows else 0], rows


def optional_entries(path: str) -> Iterable[tuple[str, int, list[str]]]:
    return entries(path) if exists(path) else ()
