"""Which lines two versions of a file share. MicroPython has no difflib."""

from __future__ import annotations


def shared_runs(old: list[str], new: list[str]) -> list[tuple[int, int, int]]:
    """In order: where each begins in `old` and in `new`, and its length.

    The longest run is taken first, and then the same is done above it and below it.
    """
    places: dict[str, list[int]] = {}
    for at, line in enumerate(new):
        places.setdefault(line, []).append(at)
    runs = []
    waiting = [(0, len(old), 0, len(new))]
    while waiting:
        old_start, old_end, new_start, new_end = waiting.pop()
        longest = (0, 0, 0)
        for old_at in range(old_start, old_end):
            for new_at in places.get(old[old_at], ()):
                most = min(old_end - old_at, new_end - new_at)
                if new_at < new_start or most <= longest[2]:
                    continue
                length = 1
                while length < most and old[old_at + length] == new[new_at + length]:
                    length += 1
                if length > longest[2]:
                    longest = (old_at, new_at, length)
        old_at, new_at, length = longest
        if length:
            runs.append(longest)
            waiting.append((old_start, old_at, new_start, new_at))
            waiting.append((old_at + length, old_end, new_at + length, new_end))
    return sorted(runs)


def differences(old: list[str], new: list[str]) -> list[tuple[int, int, int, int]]:
    """Where each begins and ends in `old`, and then in `new`."""
    found = []
    old_done = new_done = 0
    for old_at, new_at, length in shared_runs(old, new) + [(len(old), len(new), 0)]:
        if old_done < old_at or new_done < new_at:
            found.append((old_done, old_at, new_done, new_at))
        old_done, new_done = old_at + length, new_at + length
    return found
