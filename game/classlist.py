"""The names that the installer put in class.txt.

A board cannot delete from its own drive, so a reset only sets the list aside. A different list
is used at once.
"""

from __future__ import annotations

from binascii import crc32

from lib.entries import lines_of

if False:  # Only for annotations.
    from lib.store import Store

_SET_ASIDE = 4  # A note in the store.


def on_drive() -> list[str]:
    try:
        return [shortened(line, 16) for line in lines_of("class.txt") if line.strip()]
    except OSError:
        return []


def in_use(store: Store) -> list[str]:
    names = on_drive()
    return [] if store.notes.get(_SET_ASIDE) == _fingerprint(names) else names


def set_aside(store: Store, aside: bool) -> None:
    if names := on_drive():
        store.note(_SET_ASIDE, _fingerprint(names) if aside else b"")


def shortened(name: str, most_bytes: int) -> str:
    name = " ".join(name.split())[:most_bytes]
    while len(name.encode()) > most_bytes:
        name = name[:-1]
    return name


def _fingerprint(names: list[str]) -> bytes:
    return crc32("\n".join(names).encode()).to_bytes(4, "little")
