"""What is checked, and which slips count. The web page runs this too, on MicroPython."""

from game.checks.names import NAMES
from game.edits import STOCK

if False:  # Only for annotations.
    from collections.abc import Collection

    from lib.slips import Slip

MOST_FILE_BYTES = 100_000  # Far more than a board could read.
TABLES = {"game/naval/fleets.py": "FLEETS", "game/games.py": "GAMES"}
HARMLESS = {
    "too_wide",
    "too_tall",
    "no_letter",
    "never_used",
    "resized",
    "dialect",
    "pin_or_leg",
    "second_txt",
}


def is_only_read(path: str, own: "Collection[str]") -> bool:
    """Whether the handheld that checks may have this file. `own` are the game's paths."""
    if path.endswith(".txt"):
        return path.startswith(("game/", "hw/")) and path not in (STOCK, NAMES)
    # Beside our own modules, a new file could be imported in place of one of them.
    folder = "/".join(path.split("/")[:2])
    beside_ours = any(each.startswith((folder + "/", folder + ".py")) for each in own)
    return path in TABLES or path.count("/") > 1 and not (path in own or beside_ours)


def repeats(pythons: "Slip", readers: "Slip") -> bool:
    """A reader knows the cure better than Python does, and where a bracket was lost."""
    same_cause = pythons.line == readers.line or readers.why == "fleet_brackets"
    return pythons.path == readers.path and same_cause
