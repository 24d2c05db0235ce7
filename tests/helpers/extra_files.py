"""Files to put on a drive, by their path: an edited original, or a child's own game."""

from pathlib import Path

from sim.payload import game_files


def edited(path, old, new):
    """One of the game's own, with a change."""
    source = game_files()[path].read_text(encoding="utf-8")
    assert source.count(old) == 1, f"{old!r} is in {path} {source.count(old)} times"
    return {path: source.replace(old, new)}


def tris(old="", new="", folder="tris"):
    """The example, copied into game/, perhaps with a change."""
    paths = (Path(__file__).parents[2] / "examples" / "tris").glob("*.*")
    files = {f"game/{folder}/{path.name}": path.read_text(encoding="utf-8") for path in paths}
    if old:
        main = f"game/{folder}/main.py"
        assert files[main].count(old) == 1
        files[main] = files[main].replace(old, new)
    return files
