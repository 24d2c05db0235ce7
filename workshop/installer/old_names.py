"""The children's names that older releases left on a board: surnames, and lists in backups."""

import re
from dataclasses import replace

from workshop.class_list.short_names import for_handheld
from workshop.installer.disk import Disk
from workshop.installer.options import CLASS_LIST, STAMP_LENGTH, Options
from workshop.installer.planner.pieces import numbered

_STAMP = re.compile(rb"\n[ \t]{%d}\n" % STAMP_LENGTH)


def without_surnames(class_list: bytes, options: Options) -> bytes:
    """A list that needs no cutting keeps its bytes, so that it stays hidden after a reset."""
    if _STAMP.search(class_list):  # No release that wrote surnames wrote this.
        return class_list
    names = [line.strip() for _, line in numbered(class_list) if line]
    first_names = for_handheld(names)
    if first_names == names:
        return class_list
    return replace(options, names=tuple(first_names)).class_list()


def lists_in_backups(disk: Disk) -> list[str]:
    backups = [name for path, name in disk.folders.items() if re.fullmatch(r"backup-\d+", path)]
    return [
        f"{folder}/{file.name}"
        for folder in backups
        if not (disk.root / folder).is_symlink()
        for file in (disk.root / folder).iterdir()
        if file.name.lower() == CLASS_LIST and file.is_file()
    ]
