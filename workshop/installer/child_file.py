"""What a file saved from the web page holds beside the game's files."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sim.refusal import Refusal
from workshop.installer.planner.unpacking import CHILD_FILE

RECORDS = "captains, matches and stars"


@dataclass(frozen=True)
class Child:
    nickname: str
    has_records: bool


def is_saved(source: Path) -> bool:
    """A zip, or what extracting one has left. Safari does that as it downloads."""
    return (source / CHILD_FILE).exists() if source.is_dir() else source.suffix.lower() == ".zip"


def child_in(files: Mapping[str, bytes], source: Path) -> Child | None:
    """None for a drive, or a file from a page that saved only the game's files."""
    content = next((files[path] for path in files if path.lower() == CHILD_FILE), None)
    if content is None:
        return None
    try:
        match json.loads(content):
            case {"nickname": str(nickname), "stored": dict(stored)}:
                return Child(nickname, has_records=bool(stored))
    except (ValueError, RecursionError):
        pass
    raise Refusal(f"{CHILD_FILE} in {source} is damaged; save again from the page, or take it out")
