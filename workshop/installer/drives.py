"""Finds the boards that are plugged in."""

import re
import shutil
from pathlib import Path

import psutil

# A second board is CIRCUITPY1 on Linux and "CIRCUITPY 1" on macOS.
_NAME = re.compile(r"CIRCUITPY[ _-]?\d*", re.I)
_FAT = re.compile(r"fat|msdos", re.I)
_LARGEST_BYTES = 64 * 1024 * 1024


def find_drives() -> list[Path]:
    # The same drive can be mounted twice, but a name like "none" can stand for many.
    drives: dict[str, Path] = {}
    for partition in psutil.disk_partitions(all=True):
        folder = Path(partition.mountpoint)
        if _NAME.fullmatch(folder.name) or (_FAT.search(partition.fstype) and _is_board(folder)):
            real = partition.device.startswith("/dev/")
            drives.setdefault(partition.device if real else partition.mountpoint, folder)
    return sorted(drives.values(), key=lambda folder: (len(str(folder)), folder))


def _is_board(folder: Path) -> bool:
    """Finds drive letters and renamed boards, but not a USB stick with a copy of a board."""
    try:
        small = shutil.disk_usage(folder).total <= _LARGEST_BYTES
        return small and (folder / "boot_out.txt").is_file()
    except OSError:
        return False
