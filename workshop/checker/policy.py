"""What is checked, and which slips count. The web page runs this too, on MicroPython."""

from game.checks.names import NAMES
from game.edits import STOCK
from lib.slips import Slip

if False:  # Only for annotations.
    from collections.abc import Collection

MOST_FILE_BYTES = 100_000  # Far more than a board could read.
TABLES = {"game/naval/fleets.py": "FLEETS", "game/games.py": "GAMES"}
UNTRIED = {"untried", "untried_board", "untried_sandbox"}
HARMLESS = UNTRIED | {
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
    folder = "/".join(path.split("/")[:2])
    if folder.lower() + ".py" in own:  # See taken_names().
        return False
    if path.endswith(".txt"):
        return path.startswith(("game/", "hw/")) and path not in (STOCK, NAMES)
    # Beside our own modules, a new file could be imported in place of one of them.
    beside_ours = any(each.startswith(folder + "/") for each in own)
    return path in TABLES or path.count("/") > 1 and path.startswith("game/") and not beside_ours


def taken_names(paths: "Collection[str]", own: "Collection[str]") -> list[Slip]:
    """A board imports a folder in place of the module of its name.

    So such a folder is kept from the handheld that checks, and is found here by its path.
    """
    modules = {path.lower().rpartition(".")[0] for path in list(own) + list(paths) if is_code(path)}
    folders = {"/".join(path.split("/")[:2]) for path in paths if path.startswith("game/")}
    taken = [folder for folder in sorted(folders) if folder.lower() in modules]
    return [Slip(folder + "/main.py", 1, "name_taken", folder.split("/")[1]) for folder in taken]


def is_code(path: str) -> bool:
    return path.endswith((".py", ".mpy"))


def repeats(pythons: Slip, readers: Slip) -> bool:
    """A reader knows the cure better than Python does, and where a bracket was lost."""
    same_cause = pythons.line == readers.line or readers.why == "fleet_brackets"
    return pythons.path == readers.path and same_cause
