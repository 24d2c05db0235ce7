"""Only mypy reads this. It keeps imports from pointing back at store_reader.py."""

from typing import Protocol

from lib.log import Log

class Found(Protocol):
    """What the newest page of nvm holds."""

    notes: dict[int, bytes]
    match: bytes | None
    logs: tuple[Log, Log]
    saved: tuple[int, int]
    number: int
    generation: int
    end: int
    chain: bytes
    tidy: bool
