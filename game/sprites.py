"""Pictures, from a folder's sprites.txt."""

from __future__ import annotations

import gc

from lib.entries import entries, mistake

if False:  # Only for annotations.
    from lib.hardware import Picture, Screen


def load_sprites(screen: Screen, folder: str, *families: str) -> dict[str, Picture]:
    """The pictures of some families. A name such as "cell_hit_5x5" gives "cell_hit"."""
    path = folder + "/sprites.txt"
    sprites = {}
    for title, line, rows in entries(path):
        if title.split("_")[0] not in families:
            continue
        name, _, size = title.rpartition("_")
        for count, row in enumerate(rows):
            if row.strip("#.") or not size.startswith(str(len(row)) + "x"):
                raise mistake(path, line + count, name + ": " + size + ", only # and .")
        if not size.endswith("x" + str(len(rows))):
            raise mistake(path, line, name + ": " + size + ", not " + str(len(rows)) + " rows")
        sprites[name] = screen.picture(len(rows[0]), len(rows), "".join(rows).encode())
    # Made amid the garbage of reading, they would splinter the heap. Copies are packed together.
    gc.collect()
    copies = {name: screen.picture(each.width, each.height) for name, each in sprites.items()}
    for name, each in sprites.items():
        screen.stamp(each, 0, 0, copies[name])
    return copies
