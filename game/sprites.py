"""Pictures, from a folder's sprites.txt or from another file like it."""

from __future__ import annotations

import gc

from lib.entries import entries, mistake
from lib.lines import whole_number

if False:  # Only for annotations.
    from lib.hardware import Picture, Screen

_STRIP_PIXELS = 384  # On its way in, a pixel takes a byte, and a used heap has no big gaps.


def load_sprites(
    screen: Screen, folder: str, *families: str, stem: str = "sprites", last: str = ""
) -> dict[str, Picture]:
    """The pictures of some families. A name such as "cell_hit_5x5" gives "cell_hit".

    Reading is slow, so it stops after the picture called `last`.
    """
    path = folder + "/" + stem + ".txt"
    strips = {}
    for title, line, rows in entries(path):
        if title.split("_")[0] in families:
            name = checked_name(path, title, line, rows)
            strips[name] = _strips(screen, rows)
            if name == last:
                break
    # Made amid the garbage of reading, they would splinter the heap. Copies are packed together.
    gc.collect()
    return {name: _joined(screen, each) for name, each in strips.items()}


def checked_name(path: str, title: str, line: int, rows: list[str]) -> str:
    """An entry's name without its size, once its rows have that size. They lose any spaces."""
    name, _, size = title.rpartition("_")
    width = whole_number(size.partition("x")[0], 0)
    for count, row in enumerate(rows):
        if len(row) != width or row.strip("#."):
            rows[count] = _without_spaces(path, title, count, row, width)
    if not (rows and size.endswith("x" + str(len(rows)))):
        raise mistake(path, (title, -1), "rows", title, len(rows))
    return name


def picture_of(screen: Screen, rows: list[str]) -> Picture:
    return _joined(screen, _strips(screen, rows))


def _strips(screen: Screen, rows: list[str]) -> list[Picture]:
    width = len(rows[0])
    step = max(_STRIP_PIXELS // width, 1)
    parts = [rows[top : top + step] for top in range(0, len(rows), step)]
    return [screen.picture(width, len(part), "".join(part).encode()) for part in parts]


def _joined(screen: Screen, strips: list[Picture]) -> Picture:
    picture = screen.picture(strips[0].width, sum([strip.height for strip in strips]))
    for number, strip in enumerate(strips):
        screen.stamp(strip, 0, number * strips[0].height, picture)
    return picture


def _without_spaces(path: str, title: str, count: int, row: str, width: int) -> str:
    """For a row that is not plainly right. Raises a slip unless that was all."""
    name, place = title.rpartition("_")[0], (title, count)
    row = "".join(row.split()).replace("…", "...")  # An editor may make one sign of three dots.
    if not width:
        raise mistake(path, (title, -1), "no_size", title)
    if row.strip("#."):
        raise mistake(path, place, "pixel", name, row.strip("#.")[0])
    if len(row) != width:
        raise mistake(path, place, "row_width", name, width, len(row))
    return row
