"""Guesses what an entry that a file has lost is called now."""

from __future__ import annotations

from lib.slips import NAME, Slip

if False:  # Only for annotations.
    from collections.abc import Iterator


def lost_slips(
    path: str, lost: list[str], strays: list[str], optional: bool = False
) -> Iterator[Slip]:
    """One for each lost name. A stray name that is taken for one of them leaves its list."""
    for name in lost:
        likely = [stray for stray in strays if optional or likeness(stray, name) > 3]
        if not likely:
            yield Slip(path, 1, "missing", name)
            continue
        stray = max([(likeness(stray, name), stray) for stray in likely])[1]
        strays.remove(stray)
        resized = path.find("texts_") < 0 < name.rfind("_") < _common(stray, name)
        why = "never_used" if optional else "resized" if resized else "renamed"
        yield Slip(path, (stray, NAME), why, stray, name)


def is_misspelling(stray: str, name: str) -> bool:
    """A number at the end makes a second try, such as win2, which the gallery can show."""
    if stray.strip("+- ") == name:
        return True
    differing = max(len(stray), len(name)) - likeness(stray, name)
    swapped = differing == 2 and sorted(stray) == sorted(name)
    return swapped or differing <= 1 and not stray[-1:].isdigit()


def likeness(one: str, other: str) -> int:
    """How many letters two names share, at their starts and at their ends."""
    start = end = _common(one, other)
    while end < min(len(one), len(other)) and one[start - end - 1] == other[start - end - 1]:
        end += 1
    return end


def _common(one: str, other: str) -> int:
    count = 0
    while count < min(len(one), len(other)) and one[count] == other[count]:
        count += 1
    return count
