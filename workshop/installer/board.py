"""Reads which board a folder is."""

from pathlib import Path

from sim.refusal import Refusal
from workshop.installer.planner.board import BOOT_BYTES, BOOT_OUT, Board, board_of, boot_out_among
from workshop.installer.words import say


def read_board(folder: Path) -> Board:
    """Refuses a folder that is no board, and a board that cannot run the game."""
    return board_of(_boot_output(folder), str(folder / BOOT_OUT), say)


def _boot_output(folder: Path) -> bytes:
    if not folder.is_dir():
        raise Refusal(f"{folder} is not a drive or a folder")
    name = boot_out_among([path.name for path in folder.iterdir()], str(folder), say)
    with open(folder / name, "rb") as file:
        return file.read(BOOT_BYTES)
