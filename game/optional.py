"""Files that a game may do without."""

from __future__ import annotations

from lib.entries import entries

if False:  # Only for annotations.
    from collections.abc import Iterable


def exists(path: str) -> bool:
    try:
        with open(path, "rb"):
            return True
    except OSError:
        return False


def optional_entries(path: str) -> Iterable[tuple[str, int, list[str]]]:
    return entries(path) if exists(path) else ()
