"""What the page's handhelds take from the rest of the project."""

from lib.entries import entries
from sim.payload import game_files
from sim.views.controls import HOLD_MS, KEYS
from workshop.installer.planner.manifest import MANIFEST, manifest_of

_CODES = {"return": "Enter", "kp_enter": "NumpadEnter"}
_TAB_PICTURES = {
    "play": "cable",
    "draw": "gallery",
    "tunes": "tunes",
    "texts": "texts",
    "fleets": "naval",
    "missions": "voyage",
    "code": "computer",
}


def assets() -> dict[str, object]:
    keys = [
        {"seat": seat, "action": action, "codes": [code_of(name) for name in names]}
        for (seat, action), names in KEYS.items()
    ]
    stock = {name: path.read_bytes() for name, path in game_files().items()}
    pictures = {
        title.rpartition("_")[0]: rows
        for path in ("game/menu_pictures.txt", "game/gallery/menu_pictures.txt")
        for title, _, rows in entries(str(game_files()[path]))
    }
    return {
        "icons.json": {tab: pictures[name] for tab, name in _TAB_PICTURES.items()},
        "controls.json": {"keys": keys, "holdMs": HOLD_MS},
        f"python/{MANIFEST}": manifest_of(stock),  # By it, a crash is blamed on an edited file.
    }


def code_of(name: str) -> str:
    """A browser's name for the key's place."""
    if len(name) == 1:
        return ("Digit" if name.isdigit() else "Key") + name.upper()
    return _CODES.get(name) or "Arrow" * (name in ("up", "down", "left", "right")) + name.title()
