"""What a module is called on a drive, as source and precompiled. The web page runs this too."""

from game.home.game_list import is_own

# Only the parts that the game imports.
LIBRARIES = {
    "adafruit_displayio_ssd1306": (),
    "adafruit_displayio_sh1106": (),
    "adafruit_display_text": ("__init__.py", "label.py"),
}
KEPT_SOURCE = ".edited.py"  # Ends the source of an edited module that was compiled in.


def module_of(path: str) -> str:
    return path[: -len(".py")] if path.endswith(".py") else path


def precompiled_of(path: str) -> str:
    return module_of(path) + ".mpy"


def kept_source_of(path: str) -> str:
    return module_of(path) + KEPT_SOURCE


def source_of(path: str) -> str:
    """The other way round. Any other path stays as it is, like all in a child's own game."""
    top, _, rest = path.lower().partition("/")
    if not rest.endswith(KEPT_SOURCE) or (top == "game" and "/" in rest and is_own(rest)):
        return path
    return path[: -len(KEPT_SOURCE)] + ".py"
