"""The files that make a handheld, by their path on its drive."""

import importlib.util
from pathlib import Path

from sim.drive_names import LIBRARIES

_ROOT = Path(__file__).parent.parent
_LOOSE = ("code.py", "safemode.py")


def game_files() -> dict[str, Path]:
    packaged = _ROOT / "workshop" / "drive"  # Where a wheel keeps the loose files.
    files = {name: (packaged if packaged.is_dir() else _ROOT) / name for name in _LOOSE}
    for folder in ("game", "hw", "lib"):
        for path in sorted((_ROOT / folder).rglob("*")):
            if path.suffix in (".py", ".txt") and not path.name.startswith("."):
                files[path.relative_to(_ROOT).as_posix()] = path
    return files


def example_files() -> dict[str, Path]:
    """Noughts and crosses, by each file's name in its folder."""
    packaged = _ROOT / "workshop" / "tris"  # Where a wheel keeps it.
    folder = packaged if packaged.is_dir() else _ROOT / "examples" / "tris"
    return {name: folder / name for name in ("game.txt", "main.py")}


def library_files() -> dict[str, Path]:
    """Adafruit's libraries, from the packages installed beside this one."""
    files: dict[str, Path] = {}
    for name, parts in LIBRARIES.items():
        spec = importlib.util.find_spec(name)
        if spec is None or spec.origin is None:
            raise FileNotFoundError(f"the library {name} is not installed")
        origin = Path(spec.origin)
        files |= {f"lib/{name}/{part}": origin.parent / part for part in parts}
        if not parts:
            files[f"lib/{name}.py"] = origin
    return files
