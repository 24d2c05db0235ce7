"""What the page's handhelds take from the rest of the project."""

from sim.views.controls import HOLD_MS, KEYS
from workshop.installer.manifest import MANIFEST, manifest_of
from workshop.payload import game_files

_CODES = {"return": "Enter", "kp_enter": "NumpadEnter"}


def assets() -> dict[str, object]:
    keys = [
        {"seat": seat, "action": action, "codes": [code_of(name) for name in names]}
        for (seat, action), names in KEYS.items()
    ]
    stock = {name: path.read_bytes() for name, path in game_files().items()}
    return {
        "controls.json": {"keys": keys, "holdMs": HOLD_MS},
        f"python/{MANIFEST}": manifest_of(stock),  # By it, a crash is blamed on an edited file.
    }


def code_of(name: str) -> str:
    """A browser's name for the key's place."""
    if len(name) == 1:
        return ("Digit" if name.isdigit() else "Key") + name.upper()
    return _CODES.get(name) or "Arrow" * (name in ("up", "down", "left", "right")) + name.title()
