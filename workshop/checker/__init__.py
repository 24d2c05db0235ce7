"""Finds the slips in a drive's editable files, with the handheld's own readers."""

import tempfile
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from lib import slips
from sim.drive_names import source_of
from sim.payload import game_files, library_files
from workshop.checker.finding import Slip, worded
from workshop.checker.foreign_pictures import is_picture_file, with_advice
from workshop.checker.policy import MOST_FILE_BYTES, folder_slips, is_code, own_game_of, repeats
from workshop.checker.private_names import private_name_slips
from workshop.checker.python import python_slips
from workshop.installer.planner.compiled_in import as_source, changed_since_install
from workshop.installer.planner.manifest import MANIFEST

__all__ = ["MOST_FILE_BYTES", "Slip", "is_checked", "slips_in"]

_LOOSE = ("code.py", "safemode.py", "settings.toml", "settings.toml.txt", "boot_out.txt")


def is_checked(path: str) -> bool:
    """Whether this file on a drive has to do with the game, or may be imported by it."""
    parts = path.split("/")
    if any(part.startswith((".", "__pycache__")) for part in parts):
        return False
    if is_picture_file(path) and (parts[0] == "game" or len(parts) == 1):
        return True  # Somebody hopes to see it in the game.
    if parts[0] in ("game", "hw", "lib"):
        return is_code(path) or path.endswith(".txt") or bool(own_game_of(path))
    return path in (*_LOOSE, MANIFEST) or is_code(path) and len(parts) == 1


def _is_typed(path: str, own: Collection[str]) -> bool:
    """Libraries, and whatever else a game may open, are only there for the trials."""
    is_ours = path in own or path.startswith(("game/", "hw/"))
    return path in _LOOSE or is_ours and path.endswith((".py", ".txt"))


def slips_in(
    files: Mapping[str, bytes], language: str = "en", try_players: bool = False
) -> list[Slip]:
    """`files` are by their path on the drive. The game's own stand in for any that are absent.

    A slip whose `stops` is false spoils only the look of something, and the game still plays.
    With `try_players`, all edited code is also run, in a sandbox. Nothing else ever runs it.
    """
    # These load the simulator, which `collect` does without.
    from workshop.checker.readers import reader_slips
    from workshop.checker.settings import PROFILES, setting_slips
    from workshop.checker.trials import trial_slips

    own = game_files()
    waiting = [slips.Slip(path, 1, "install_again") for path in changed_since_install(files)]
    kept_as = {source_of(path): path for path in files if source_of(path) not in files}
    files = {path: content for path, content in as_source(files).items() if is_checked(path)}
    typed = {path: content for path, content in files.items() if _is_typed(path, own)}
    large = [path for path, content in typed.items() if len(content) > MOST_FILE_BYTES]
    for path in large:  # Or it would be missed.
        files[path] = typed[path] = own[path].read_bytes() if path in own else b""
    doubled = [path for path in typed if path.endswith((".txt.txt", ".py.txt"))]
    found = [slips.Slip(path, 1, "second_txt") for path in doubled] + folder_slips(files, own)
    paths = [*own, *files, *library_files()]
    for path, content in typed.items():
        found += python_slips(path, content, own.get(path), paths) if path.endswith(".py") else []
    with tempfile.TemporaryDirectory() as scratch:
        for path in typed.keys() & {*_LOOSE, PROFILES}:
            Path(scratch, path).parent.mkdir(exist_ok=True)
            Path(scratch, path).write_bytes(typed[path])
        read = reader_slips(files) + setting_slips(Path(scratch))
    found += private_name_slips(files)
    found = read + [slip for slip in found if not any(repeats(slip, each) for each in read)]
    found = [slip for slip in with_advice(found, files, own) if slip.path not in large]
    found += [slips.Slip(path, 1, "too_large", MOST_FILE_BYTES // 1000) for path in large]
    if try_players:
        found += trial_slips(files, found)
    told = [worded(slip, language) for slip in found]
    told = [replace(slip, path=kept_as.get(slip.path, slip.path)) for slip in told]
    return sorted({*told, *(worded(slip, language) for slip in waiting)})
