"""Slips in settings.toml and hw/boards.py, found by a simulated handheld as it takes its pins."""

import ast
import traceback
from operator import itemgetter
from pathlib import Path

from hw.boards import BOARDS
from hw.settings import PIN_SETTING
from lib.slips import Slip, kind_of
from sim.drive import Drive
from sim.payload import game_files
from sim.refusal import Refusal
from sim.room import Room
from workshop.checker.python import parsed
from workshop.installer.board import read_board
from workshop.installer.planner.paths import SETTINGS

PROFILES = "hw/boards.py"
LARGEST_KB = 64
_DATA = (ast.Module, ast.Assign, ast.Expr, ast.Constant, ast.Tuple, ast.List, ast.Dict, ast.Name)
# The start of hw/startup.py, without the screen's driver. A game opens the cable only later.
_PROGRAM = """
from hw.wires import pins
from hw.wires.cable import Cable
from hw.settings.file import read_settings
from hw.settings.slips import bad_pin

fault = None
try:
    settings = read_settings()
except Exception as error:
    settings, fault = read_settings(profiles=False), error
missing = pins.missing_roles(settings)
if not missing:
    pins.open_buttons(settings)
pins.open_piezo(settings)
(pins.open_spi_screen if settings.spi else pins.open_i2c)(settings)
try:
    if "-" not in (settings.pins["TX"], settings.pins["RX"]):
        Cable(settings)
except OSError:
    for role in ("TX", "RX"):
        if role in settings.replaced:
            bad_pin(settings, role)
"""


def setting_slips(folder: Path) -> list[Slip]:
    """Without a boot_out.txt that names a known board, a pin's name is taken on trust."""
    names = {path.name.lower(): path for path in folder.iterdir() if path.is_file()}
    slips = []
    if misnamed := names.get(SETTINGS + ".txt"):
        slips.append(Slip(misnamed.name, 1, "setting_txt"))
    files = {}
    for name, path in ((SETTINGS, names.get(SETTINGS)), (PROFILES, folder / PROFILES)):
        if path and path.is_file():
            if path.stat().st_size > LARGEST_KB * 1024:
                slips.append(Slip(name, 1, "setting_large", LARGEST_KB))
            else:
                files[name] = path.read_bytes()
    profiles = files.pop(PROFILES, None)
    if profiles is not None and profiles != game_files()[PROFILES].read_bytes():
        try:
            if _is_plain_data(parsed(PROFILES, profiles)):
                files[PROFILES] = profiles.decode(errors="replace").encode()
        except Slip as slip:
            slips.append(slip)
    if not files:
        return slips
    if (board_id := _board_id(folder)) in BOARDS:
        return slips + _start(board_id, files)
    # Any board's line may be the one that is meant.
    tried = [_start(each, files) for each in (BOARDS if PROFILES in files else list(BOARDS)[:1])]
    slips += {str(slip): slip for each in tried for slip in each if slip.path == PROFILES}.values()
    return slips + [slip for slip in tried[0] if slip.why.startswith(("setting_", "pin_needed"))]


def _board_id(folder: Path) -> str:
    try:
        return read_board(folder).id
    except Refusal:
        return ""


def _is_plain_data(tree: ast.Module) -> bool:
    """Values and names alone: with no call, sum or loop, there is nothing in it to run."""
    return all(isinstance(node, (*_DATA, ast.expr_context)) for node in ast.walk(tree))


def _start(board_id: str, files: dict[str, bytes]) -> list[Slip]:
    """This project's own code, with the folder's data."""
    drive = Drive(extra={"code.py": _PROGRAM})
    with Room() as room:
        handheld = room.add(board=board_id, drive=drive)
        drive.extra |= files  # Only now, so that the board itself is made from our own profile.
        room.run(1000)
        if handheld.crash:
            raise RuntimeError(handheld.crash)
        settings, fault, missing = itemgetter("settings", "fault", "missing")(handheld.globals)
    slips = [Slip(SETTINGS, line, why, *values) for line, why, values in sorted(settings.slips)]
    if fault:
        return [_as_slip(fault), *slips]
    if PROFILES in files:  # It may give two wires one pin, or have lost this board's line.
        slips += [Slip(SETTINGS, 1, "pin_missing", PIN_SETTING + role) for role in missing]
    return slips


def _as_slip(fault: Exception) -> Slip:
    if type(fault).__name__ == "Slip":  # The simulated board has a class of its own.
        path, line, why, values = (vars(fault)[name] for name in ("path", "line", "why", "values"))
        return Slip(path, line, why, *values)
    frames = traceback.extract_tb(fault.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == PROFILES]
    return Slip(PROFILES, (lines and lines[-1]) or 1, kind_of(fault))
