"""A drive as the planner sees it. Whoever has access to the files fills it in."""

from __future__ import annotations

from workshop.installer.planner.paths import FOLDERS

SECTOR = 512


def is_looked_into(folder: str) -> bool:
    """Of any other folder, only the name matters."""
    return folder.lower().startswith(FOLDERS + ("adafruit_",))


class Contents:
    can_rename = True  # Otherwise a file is moved by copying it.

    def __init__(self) -> None:
        # What was there at the start, from the path in lower case to the path as it is spelled.
        self.files: dict[str, str] = {}
        self.folders: dict[str, str] = {}
        self.old_class_lists: list[str] = []  # In backups, where older releases left them.

    def spelling(self, path: str) -> str:
        return self.files.get(path) or self.folders.get(path, path)

    def read(self, path: str) -> bytes | None:
        raise NotImplementedError

    def has_room(self, size: int) -> bool:
        raise NotImplementedError

    def cluster_bytes(self) -> int:
        return SECTOR
