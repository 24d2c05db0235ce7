"""Splits plain text or CSV into rows of cells, whichever separator it uses."""

import csv
import re
from typing import NamedTuple
from unicodedata import category

_SEPARATORS = "\t;|,"  # The comma is last, because it also occurs inside cells.
_LONG_ROW = 5


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def split_rows(text: str) -> list[Row]:
    """The rows that hold something, without padding. Text with no separator has one column."""
    lines = text.split("\n")
    separator = _separator([line for line in lines if line.strip()])
    try:
        reader = csv.reader(
            [line + "\n" for line in lines], delimiter=separator, skipinitialspace=True, strict=True
        )
        records = [(reader.line_num, cells) for cells in reader]
    except csv.Error:
        # A stray quote would swallow the lines after it, so take each line by itself.
        records = [
            (number, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
            for number, line in enumerate(lines, 1)
        ]
    rows = [Row(number, [_tidy(cell) for cell in cells]) for number, cells in records]
    return [row for row in rows if re.search(r"[^\W_]", "".join(row.cells))]


def _separator(lines: list[str]) -> str:
    for separator in _SEPARATORS:
        if sum(separator in line for line in lines) > len(lines) / 2:
            return separator
    longest = max(lines, key=len, default="")
    return next((s for s in _SEPARATORS if longest.count(s) >= _LONG_ROW), "\t")


def _tidy(cell: str) -> str:
    """Single spaces, no invisible marks, and none of the wrappings that mark a cell as text."""
    cell = " ".join("".join(c for c in cell if category(c) != "Cf").split())
    wrapped = re.fullmatch(r"""=?"([^"]*)"|'(.*)'|“(.*)”""", cell)
    return "".join(wrapped.groups("")).strip() if wrapped else cell
