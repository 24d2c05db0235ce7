"""Splits plain text or CSV into rows of cells, whichever separator it uses."""

import csv
import re
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import category, normalize

from sim.refusal import Refusal

# The likeliest to stand inside a cell comes last.
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ","}
MOST_ROWS = 1000
MOST_COLUMNS = 256


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def split_rows(text: str, separator: str | None = None) -> list[Row]:
    """The rows that hold something, without padding. Text with no separator has one column."""
    reader = csv.reader(
        (line.rstrip(" ") + "\n" for line in text.split("\n")),
        delimiter=separator or _separator_of(text),
        skipinitialspace=True,
        strict=True,  # Or a stray quotation mark would swallow the children after it.
    )
    records, line = [], 1
    try:
        for cells in reader:
            records.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal(
            f"line {line} has a quotation mark out of place; take it out, or add --separator"
        ) from None
    return tidy_rows(records)


def _separator_of(text: str) -> str:
    """Goes by most lines, where csv.Sniffer is misled by a title or a total."""
    lines = re.sub('"[^"]*"', "", text).split("\n")
    lines_with = {mark: sum(mark in line for line in lines) for mark in SEPARATORS.values()}
    return next(mark for mark, count in lines_with.items() if 2 * count >= max(lines_with.values()))


def mostly(facts: Iterable[object]) -> bool:
    return sum(1 if fact else -1 for fact in facts) > 0


def tidy_rows(records: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """Rows from line numbers and raw cells. Those with no letter or digit are dropped."""
    rows = []
    for line, cells in records:
        if len(cells) > MOST_COLUMNS:
            raise Refusal(f"line {line} has {len(cells):,} columns; the limit is {MOST_COLUMNS}")
        if re.search(r"[^\W_]", "".join(cells)):
            rows.append(Row(line, [cell and _tidy(cell) for cell in cells]))
        if len(rows) > MOST_ROWS:
            raise Refusal(f"it has more lines than the limit of {MOST_ROWS:,}")
    return rows


def _tidy(cell: str) -> str:
    """Single spaces, no invisible marks, and none of the wrappings that mark a cell as text."""
    cell = "".join(c for c in normalize("NFC", cell) if category(c) != "Cf").strip()
    cell = " ".join(cell.split())
    wrapped = re.fullmatch(r"""=?"([^"]*)"|'(.*)'|“(.*)”""", cell)
    return "".join(wrapped.groups("")).strip() if wrapped else cell
