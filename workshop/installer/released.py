"""Reads released.jsonl, the record of every version. Its test, test_released.py, adds to it."""

import functools
import json
from pathlib import Path

from workshop.installer.planner.releases import Releases, record_row

RECORD = Path(__file__).with_name("released.jsonl")


def releases() -> Releases:
    return _read(RECORD)


def record_line(path: str, content: bytes) -> str:
    return json.dumps(record_row(path, content), ensure_ascii=False, separators=(",", ":")) + "\n"


@functools.cache
def _read(record: Path) -> Releases:
    return Releases(record.read_text("utf-8").splitlines())
