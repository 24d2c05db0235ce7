"""Holds the screens of a tour, in both languages, against tests/screens/golden/.

A tour plays in a room, and yields a name and the child whose screen it is.
UPDATE_GOLDEN=1 rewrites those files. GOLDEN_PICTURES=FOLDER also saves them as PNG, to look at.
"""

import os
from pathlib import Path

import pytest

from sim.room import Room
from sim.views.pictures import picture_of

GOLDEN = Path(__file__).parents[1] / "screens" / "golden"

both_languages = pytest.mark.parametrize("language", ["it", "en"])


def as_text(rows):
    """Two rows of pixels to a line, so that the picture keeps its shape."""
    lines = zip(rows[::2], rows[1::2], strict=True)
    halves = {("#", "#"): "█", ("#", "."): "▀", (".", "#"): "▄", (".", "."): " "}
    return "".join(
        "".join(map(halves.get, zip(*pair, strict=True))).rstrip() + "\n" for pair in lines
    )


def check_tour(tour, language):
    with Room(3) as room:
        screens = {name: child.handheld.oled.rows() for name, child in tour(room, language)}
    text = "".join(f"=== {name}\n{as_text(rows)}" for name, rows in screens.items())
    path = GOLDEN / f"{tour.__name__}_{language}.txt"
    if folder := os.environ.get("GOLDEN_PICTURES"):
        picture_of(list(screens.values()), 2, 6).save(Path(folder, path.stem + ".png"))
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(text, encoding="utf-8")
    assert text.split("=== ") == path.read_text(encoding="utf-8").split("=== ")
