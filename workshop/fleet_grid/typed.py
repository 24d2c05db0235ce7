"""Turns a grid as people type one (any marks, separators, labels, a title) into rows of # and ."""

import re
from collections import Counter
from unicodedata import normalize

from sim.refusal import Refusal
from workshop.fleet_grid.coded import Row, rows_in_code
from workshop.fleet_grid.labels import LABELS, are_labels, refuse_labels_out_of_order

Table = dict[int, list[str]]  # Each line's number, and its cells.

_WATER = {"", ".", "-", "_", "~", "0", "·", "•", "□", "⬜", "🟦", "🌊", "–", "—", "false", "falso"}
_WATER |= {"none", "null", "nil"}
_SHIP = {"#", "x", "1", "■", "█"}
_SEPARATORS = "\t;,|│"
_ASSIGNMENT = r"(?m)^(?!sep=)[^=\n]{0,60}?[a-z_\]$]\w* *(?::?=|<-)(?=[^=\n]*$)"
_DECIMALS = re.compile(r"(?<=\d)(\.0*)?(e\+0+)?$")  # 1, 1.0 and 1e+00 are one mark.


def rows_from_text(text: str, size: int) -> list[str]:
    text = normalize("NFKC", text).replace("\ufe0f", "").lower()  # Word joins three dots into one.
    text = re.sub("[“”]", '"', re.sub("[‘’]", "'", text))
    refuse_labels_out_of_order(text, size)
    rows = [row for row in rows_in_code(text, size) if not are_labels(row[1], size)]
    if all(len(cells) != size for _, cells in rows):  # No program, or only quoted CSV.
        rows = list(_drawn(text, size).items())
    grid = _checked([(n, [_DECIMALS.sub("", cell) for cell in row]) for n, row in rows], size)
    ((commonest, _),) = Counter(mark for row in grid for mark in row).most_common(1)
    water = _WATER | ({commonest} - _SHIP)
    return ["".join("." if mark in water else "#" for mark in row) for row in grid]


def _drawn(text: str, size: int) -> Table:
    text = re.sub(_ASSIGNMENT, "", text.replace("[ ]", "[.]"))
    text = re.sub(r"[\"'`\[\]{}()]", "", text)
    marks = Counter(re.sub(rf"[\s{_SEPARATORS}]", "", text))
    commonest = max(marks, key=marks.__getitem__, default="")
    numbered = list(enumerate(text.split("\n"), 1))
    lines = {number: line for number, line in numbered if _may_be_row(line, commonest, size)}
    separator = max(_SEPARATORS, key=lambda mark: sum(line.count(mark) for line in lines.values()))
    if sum(line.count(separator) >= size - 1 for line in lines.values()) >= size // 2:
        return _from_table(lines, separator, size)
    if set(text) - {"\n"} == {" ", commonest} and commonest not in _WATER:
        return {
            n: [mark.strip() for mark in line.ljust(size)]
            for n, line in numbered
            if n <= size or line.strip()
        }
    return _from_lines(lines, size)


def _may_be_row(line: str, commonest: str, size: int) -> bool:
    """False for blank lines, borders, most titles and the line of column labels."""
    cells = re.findall(rf"[^\s{_SEPARATORS}]+", line)
    if not line.strip(" ") or line.startswith("sep=") or are_labels(cells, size):
        return False
    if re.fullmatch(r"[\s+|:=─-╿-]*", line) and re.search(r"[+=:─━═]|\|\s*---|-{11}", line):
        return "".join(cells) == commonest * size  # Unless that is how water is drawn.
    letters = re.findall(r"[^\W\d]", re.sub("true|fals[eo]|vero|_", "", line))
    water = len(re.findall(r"[.~·_-]", line)) + line.count(commonest)
    return len(set(letters)) < 4 or water >= 3


def _from_table(lines: dict[int, str], separator: str, size: int) -> Table:
    table = {n: [cell.strip() for cell in line.split(separator)] for n, line in lines.items()}
    table = {n: row for n, row in table.items() if len(row) > 1}
    if separator in "|│":
        table = {n: row[not row[0] : len(row) - (not row[-1])] for n, row in table.items()}
    for labels in LABELS:
        for at in range(3):
            rows = {n: row[at:] for n, row in table.items() if row[at:] and row[at] in labels}
            if [row[0] for row in rows.values()] == labels[:size]:
                return {n: row[1:] + [""] * size for n, row in rows.items()}
    # Where water is an empty cell, an empty row counts; otherwise it is only padding.
    if any(cell in _WATER for row in table.values() for cell in row if cell):
        table = {n: [cell for cell in row if cell] for n, row in table.items() if any(row)}
    return table


def _from_lines(lines: dict[int, str], size: int) -> Table:
    table = {}
    for number, line in lines.items():
        framed = re.search(rf"[|│](.{{{size}}})[|│]", line)
        table[number] = framed[1] if framed else re.sub(rf"[\s{_SEPARATORS}]", "", line)
    for labels in LABELS:
        rows: dict[int, str] = {}
        for number, marks in table.items():
            label = labels[len(rows) % size]
            cells = rf"(.{{{size}}})"
            if found := re.fullmatch(rf"0?{label}[-.:]??{cells}(?:{label})?|{cells}{label}", marks):
                rows[number] = found[1] or found[2]
        if len(rows) == size:
            table = rows
            break
    return _without_strays(
        {n: [mark.strip() for mark in marks] for n, marks in table.items()}, size
    )


def _without_strays(table: Table, size: int) -> Table:
    """A title, an underline or a signature shares few marks with the lines beside it."""
    rows_with = Counter(mark for row in table.values() for mark in set(row))
    for end in (0, -1):
        while size < len(table) < 10 * size:
            number = list(table)[end]
            row = table[number]
            if len(row) >= size - 2 and 2 * sum(rows_with[mark] > 2 for mark in row) > len(row):
                break
            del table[number]
    return table


def _checked(rows: list[Row], size: int) -> list[list[str]]:
    for number, row in rows:
        if len(row) < size or any(row[size:]):
            count = len(row) if len(row) < size else max(i for i, c in enumerate(row, 1) if c)
            raise Refusal(f"line {number} has {count} cells; a row has {size}")
    if len(rows) != size:
        raise Refusal(f"found {len(rows)} rows of cells; the grid has {size}")
    copies = Counter(cell for _, row in rows for cell in row)
    for number, row in rows:
        for cell in row:
            # Any mark is a ship, so stray text stuck to a cell would become one.
            if copies[cell] == 1 and cell not in _WATER and not re.fullmatch(r".?\d*", cell):
                raise Refusal(f"line {number}: is {cell[:30]!r} a ship or water? Type one mark")
    return [row[:size] for _, row in rows]
