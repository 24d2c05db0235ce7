"""A board's drive: small, FAT, blind to case, and liable to be pulled out at any moment.

Each change is flushed before the next begins, so they reach the board in order.
"""

import contextlib
import ctypes
import errno
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from workshop.installer.planner.contents import Contents, is_looked_into
from workshop.installer.planner.paths import CLASS_LIST, SCRATCH, mac_twin_of
from workshop.installer.planner.steps import Step


class Disk(Contents):
    def __init__(self, root: Path) -> None:
        super().__init__()
        self.root = root
        self._scan(root)

    def _scan(self, folder: Path) -> None:
        for path in sorted(folder.iterdir()):
            if path.name.startswith(".") and not path.name.startswith("._"):
                continue
            name = path.relative_to(self.root).as_posix()
            (self.folders if path.is_dir() else self.files)[name.lower()] = name
            if not path.is_dir() or path.is_symlink():
                continue
            if is_looked_into(name):
                self._scan(path)
            elif re.fullmatch(r"backup-\d+", name.lower()):
                lists = [file for file in path.iterdir() if file.name.lower() == CLASS_LIST]
                self.old_class_lists += [f"{name}/{file.name}" for file in lists if file.is_file()]

    def read(self, path: str) -> bytes | None:
        return (self.root / self.files[path]).read_bytes() if path in self.files else None

    def is_read_only(self) -> bool:
        if sys.platform != "win32" and not self.root.stat().st_mode & 0o222:
            return True
        return not os.access(self.root, os.W_OK)

    def free_bytes(self) -> int:
        return shutil.disk_usage(self.root).free

    def has_room(self, size: int) -> bool:
        return size <= self.free_bytes()

    def cluster_bytes(self) -> int:
        if sys.platform == "win32":
            sectors, size = ctypes.c_ulong(), ctypes.c_ulong()
            spare = [ctypes.byref(ctypes.c_ulong()) for _ in range(2)]
            ctypes.windll.kernel32.GetDiskFreeSpaceW(
                self.root.resolve().anchor, ctypes.byref(sectors), ctypes.byref(size), *spare
            )
            return sectors.value * size.value or 4096
        return os.statvfs(self.root).f_frsize or 4096

    def take(self, step: Step) -> None:
        match step.action:
            case "write":
                self.write(step.path, step.content)
            case "swap" | "replace":
                self.swap_in(step.path, step.content, blank_old=step.action == "replace")
            case "verify":
                self.verify(step.path, step.content)
            case "move":
                self.move(step.path, step.target)
            case "remove":
                self.remove(step.path)
            case "erase":
                self.blank(step.path)
                self.remove(step.path)

    def write(self, path: str, content: bytes) -> None:
        target = self.root / path
        with _naming(path):
            self._make_folder(target.parent)
            twin = self.root / mac_twin_of(path)
            had_twin = twin.exists()
            with open(target, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if not had_twin and twin.exists():
                twin.unlink()
            _flush(target.parent)
        self.verify(path, content)

    def swap_in(self, path: str, content: bytes, *, blank_old: bool = False) -> None:
        """Write a file that must never be seen half written."""
        with _naming(path):
            self.write(SCRATCH, content)
            if blank_old:
                self.blank(path)
            self.move(SCRATCH, path)

    def verify(self, path: str, content: bytes) -> None:
        with _naming(path), open(self.root / path, "rb") as file:
            if sys.platform == "linux":  # Or the answer would come from this computer's cache.
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            if file.read() != content:
                raise OSError(errno.EIO, "it reads back differently")

    def move(self, path: str, new_path: str) -> None:
        source, target = self.root / path, self.root / new_path
        with _naming(path):
            self._make_folder(target.parent)
            os.replace(source, target)
            _flush(target.parent)
            self._tidy(source.parent)

    def remove(self, path: str) -> None:
        with _naming(path):
            (self.root / path).unlink()
            self._tidy((self.root / path).parent)

    def blank(self, path: str) -> None:
        """Write spaces over a file. Deleting or replacing it leaves its bytes on the drive."""
        target = self.root / path
        if target.is_file() and not target.is_symlink():
            with _naming(path), open(target, "r+b") as file:
                file.write(b" " * target.stat().st_size)
                file.flush()
                os.fsync(file.fileno())

    def _make_folder(self, folder: Path) -> None:
        # Never the root: after an unplugging, that would be a folder on this computer.
        if folder != self.root and not folder.is_dir():
            self._make_folder(folder.parent)
            folder.mkdir()
            if (twin := folder.parent / mac_twin_of(folder.name)).exists():
                twin.unlink()
            _flush(folder.parent)

    def _tidy(self, folder: Path) -> None:
        """A board takes even an empty folder for a package."""
        while folder != self.root and not any(folder.iterdir()):
            folder.rmdir()
            folder = folder.parent
        _flush(folder)


@contextlib.contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), path) from error


def _flush(folder: Path) -> None:
    if sys.platform == "win32":  # It cannot open a folder, and writes removable drives through.
        return
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some systems flush only files.
            raise
    finally:
        os.close(handle)
