"""Turns a grid as people type one (any marks, separators, labels, a title) into rows of # and ."""

import re
from collections import Counter

from workshop.refusal import Refusal

_WATER = {"", ".", "-", "_", "~", "0", "·", "•", "□", "⬜", "🟦", "🌊", "–", "—", "false", "falso"}
_SHIP = {"#", "x", "1", "■", "█"}
_SEPARATORS = "\t;,|│"


def rows_from_text(text: str, size: int) -> list[str]:
    text = text.replace("…", "...").replace("\ufe0f", "")  # Word processors join three dots.
    text = re.sub(r"[\"'“”‘’\[\]{}()]", "", text).lower()
    lines = {number: line for number, line in enumerate(text.split("\n"), 1) if _may_be_row(line)}
    separator = max(_SEPARATORS, key=lambda mark: sum(line.count(mark) for line in lines.values()))
    if sum(line.count(separator) >= size - 1 for line in lines.values()) >= size // 2:
        grid = _from_table(lines, separator, size)
    else:
        grid = _from_lines(lines, size)
    marks = Counter(mark for row in grid for mark in row)
    commonest = marks.most_common(1)[0][0]
    water = _WATER | ({commonest} - _SHIP)
    return ["".join("." if mark in water else "#" for mark in row) for row in grid]


def _may_be_row(line: str) -> bool:
    """False for blank lines, rules, titles and the line of column letters."""
    if not line.strip(" ") or re.fullmatch(r"[\s+|:=─-╿-]*", line) and _is_rule(line):
        return False
    letters = re.findall(r"[^\W\d]", re.sub("true|fals[eo]|vero|_", "", line))
    wordy = len(letters) > len(re.findall(r"[.~·_-]", line))
    return not (len(set(letters)) >= 4 and wordy or line.startswith("sep="))


def _is_rule(line: str) -> bool:
    return bool(re.search(r"[+=:─━═]|\|\s*---|-{11}", line))


def _from_table(lines: dict[int, str], separator: str, size: int) -> list[list[str]]:
    table = {n: [cell.strip() for cell in line.split(separator)] for n, line in lines.items()}
    table = {n: row for n, row in table.items() if len(row) > 1}
    labels = [str(count + 1) for count in range(size)]
    if separator in "|│":
        table = {n: row[not row[0] : len(row) - (not row[-1])] for n, row in table.items()}
    table = {n: row for n, row in table.items() if [c for c in row if c] != labels}
    for column in range(3):
        rows = [row[column:] for row in table.values() if row[column:] and row[column] in labels]
        if [row[0] for row in rows] == labels:
            return _checked({n: (row[1:] + [""] * size) for n, row in enumerate(rows)}, size)
    # Where water is an empty cell, an empty row counts; otherwise it is only padding.
    if any(cell in _WATER for row in table.values() for cell in row if cell):
        table = {n: [cell for cell in row if cell] for n, row in table.items() if any(row)}
    return _checked(table, size)


def _from_lines(lines: dict[int, str], size: int) -> list[list[str]]:
    table: dict[int, list[str]] = {}
    for number, line in lines.items():
        if line.split() == [str(count + 1) for count in range(size)]:
            continue
        row = _cells(line, str(len(table) + 1), size)
        if len(row) >= size - 2 or table and len(table) < size:  # Else a short title or a note.
            table[number] = row
    return _checked(table, size)


def _cells(line: str, label: str, size: int) -> list[str]:
    if framed := re.search(rf"[|│](.{{{size}}})[|│]", line):
        return [mark.strip() for mark in framed[1]]
    marks = re.sub(rf"[\s{_SEPARATORS}]", "", line)
    if len(marks) > size:
        marks = re.sub(rf"^0?{label}(:|\.(?=.{{{size}}}$))?", "", marks)
    if len(marks) > size:
        marks = marks.removesuffix(label)
    return list(marks)


def _checked(table: dict[int, list[str]], size: int) -> list[list[str]]:
    for number, row in table.items():
        if len(row) < size or any(row[size:]):
            count = len(row) if len(row) < size else max(i for i, c in enumerate(row, 1) if c)
            raise Refusal(f"line {number} has {count} cells; a row has {size}")
    if len(table) != size:
        raise Refusal(f"found {len(table)} rows of cells; the grid has {size}")
    return [row[:size] for row in table.values()]
