"""Reads one sheet of an .xlsx, .xls or .ods file.

A file of 5 KB with one cell in a far corner unpacks to gigabytes before its size can be asked. So
another process does the unpacking, and is stopped if it swells.
"""

import contextlib
import json
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import psutil

from sim.refusal import Refusal
from workshop.class_list.rows import MOST_COLUMNS, MOST_ROWS, Row, tidy_rows

LIMIT_BYTES = 2 * 1024 * 1024
_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_MEMORY_BYTES = 200 * 1024 * 1024
_MOST_SECONDS = 20
_MOST_CHARACTERS = 1_000_000
_COVER_ROWS = 4  # A sheet this short, beside a longer one, only says what the file is.
_TOO_LARGE = (
    f"it unpacks to more than the limit of {MOST_ROWS:,} rows, {MOST_COLUMNS} columns "
    "or a million characters; copy the names to a new file"
)
_UNREADABLE = "it is damaged, or is no .xlsx, .xls or .ods file; copy the names to a new file"


def is_spreadsheet(start: bytes) -> bool:
    """Goes by the first bytes, since school programs also call their text files .xls."""
    return start.startswith(_SIGNATURES)


def sheet_rows(path: Path, sheet: str | None) -> list[Row]:
    """The rows of the sheet so named, or of the only one that has something in it."""
    if not find_spec("python_calamine"):
        raise Refusal("the spreadsheet reader has no build for this computer; save it as CSV")
    command = [sys.executable, "-m", __name__, str(path.absolute()), sheet or ""]
    home = Path(__file__).parents[2]
    with psutil.Popen(command, cwd=home, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as job:
        answer = _answer_of(job)
    if isinstance(answer, str):
        raise Refusal(answer)
    return tidy_rows(enumerate(answer, 1))


def _answer_of(job: psutil.Popen) -> list[list[str]] | str:
    deadline = time.monotonic() + _MOST_SECONDS
    while time.monotonic() < deadline and _memory_bytes(job) < _MOST_MEMORY_BYTES:
        with contextlib.suppress(subprocess.TimeoutExpired):
            output, _ = job.communicate(timeout=0.02)
            return json.loads(output) if output else _UNREADABLE
    with contextlib.suppress(psutil.NoSuchProcess):
        for process in (*job.children(), job):
            process.kill()
    return _TOO_LARGE


def _memory_bytes(job: psutil.Popen) -> int:
    try:  # On Windows, an environment's python.exe only starts the real one.
        return sum(process.memory_info().rss for process in (job, *job.children()))
    except psutil.Error:  # It has just ended.
        return 0


def _unpacked(path: str, wanted: str) -> list[list[str]] | str:
    """The cells as text, or the reason why not."""
    from python_calamine import CalamineError, PasswordError, SheetVisibleEnum, load_workbook

    try:
        with open(path, "rb") as file:
            book = load_workbook(file)
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        chosen = [name for name in names if wanted.casefold() in ("", name.casefold().strip())]
        sheets = [sheet for sheet in map(book.get_sheet_by_name, chosen) if sheet.end]
    except PasswordError:
        return "it has a password; save a copy without one"
    except CalamineError as error:
        return _TOO_LARGE if "limit" in str(error) else _UNREADABLE
    if not chosen:
        return f"it has no sheet {wanted!r}; give --sheet {' or '.join(map(_quoted, names))}"
    sheets = [sheet for sheet in sheets if sheet.height > _COVER_ROWS] or sheets
    if len(sheets) > 1:
        choices = " or ".join(_quoted(sheet.name) for sheet in sheets)
        return f"it has several sheets; choose with --sheet {choices}"
    if not sheets:
        return []
    last_row, last_column = sheets[0].end or (0, 0)
    if last_row >= MOST_ROWS or last_column >= MOST_COLUMNS:
        return _TOO_LARGE
    rows = sheets[0].to_python(skip_empty_area=False)
    cells = [[f"{c:g}" if isinstance(c, float) else str(c) for c in row] for row in rows]
    return cells if sum(len(c) for row in cells for c in row) <= _MOST_CHARACTERS else _TOO_LARGE


def _quoted(name: str) -> str:
    return f'"{name.strip()}"'  # Windows knows no single quotes.


if __name__ == "__main__":
    json.dump(_unpacked(*sys.argv[1:]), sys.stdout)
