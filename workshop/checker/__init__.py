"""Finds the slips in a drive's editable files, with the handheld's own readers."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from lib import slips
from workshop.checker.finding import Slip, worded
from workshop.checker.policy import MOST_FILE_BYTES, repeats, taken_names
from workshop.checker.python import python_slips
from workshop.payload import game_files

__all__ = ["MOST_FILE_BYTES", "Slip", "is_checked", "slips_in"]

_LOOSE = ("code.py", "settings.toml", "settings.toml.txt", "boot_out.txt")


def is_checked(path: str) -> bool:
    """Whether this file on a drive has to do with the game."""
    parts = path.split("/")
    if any(part.startswith((".", "__pycache__")) for part in parts):
        return False
    if parts[0] in ("game", "hw"):
        return path.endswith((".py", ".mpy", ".txt"))
    return path in _LOOSE or path in game_files()


def slips_in(
    files: Mapping[str, bytes], language: str = "en", try_players: bool = False
) -> list[Slip]:
    """`files` are by their path on the drive. The game's own stand in for any that are absent.

    A slip whose `stops` is false spoils only the look of something, and the game still plays.
    No code among the files is run, except that `try_players` plays the edited computer players.
    """
    # These load the simulator, which `collect` does without.
    from workshop.checker.players import player_slips
    from workshop.checker.readers import reader_slips
    from workshop.checker.settings import setting_slips

    files = {path: content for path, content in files.items() if is_checked(path)}
    large = [path for path, content in files.items() if len(content) > MOST_FILE_BYTES]
    found = [slips.Slip(path, 1, "too_large", MOST_FILE_BYTES // 1000) for path in large]
    files = {path: content for path, content in files.items() if path not in large}
    doubled = [path for path in files if path.endswith((".txt.txt", ".py.txt"))]
    found += [slips.Slip(path, 1, "second_txt") for path in doubled]
    own = game_files()
    found += taken_names(files, own)
    for path, content in files.items():
        found += python_slips(path, content, own.get(path)) if path.endswith(".py") else []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        read = reader_slips(files) + setting_slips(folder)
        read += player_slips(folder) if try_players else []
    found = read + [slip for slip in found if not any(repeats(slip, each) for each in read)]
    return sorted({worded(slip, language) for slip in found})
