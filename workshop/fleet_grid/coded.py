"""Finds the rows of a grid in a program's source, whatever the language. It runs nothing.

Languages differ in what they put around a row, but hardly in the row itself: it is a string, or
values side by side. So this looks only for those, and passes over types, names and brackets.
"""

import re

from sim.refusal import Refusal

Row = tuple[int, list[str]]  # A line's number, and the cells that start on it.

_STRING = r"""(?<!")"(?:[^"\n]+"|"(?!"))|'[^'\n]*'"""
_COMMENT = r"/\*(?s:.*?)(?:\*/|\Z)|(?://|#|--|%|;;).*"
_VALUE = rf"{_STRING}|-?\w(?:[\w.]|::)*"
_RUN = rf"(?:{_VALUE})(?:(?:\s*,\s*(?:{_VALUE}))+|(?:[ \t]+(?:{_VALUE}))+(?!\s*,))?"
_CELL_ASSIGNED = r"""(?im)[\])] *= *(?:\d|["'].["']|true|false) *;? *$"""
_SLACK = 2  # A run so near a row's length is a row with a slip in it.


def rows_in_code(text: str, size: int) -> list[Row]:
    """Empty if the text does not read as a program with a grid in it."""
    code = re.sub(rf"({_STRING})|{_COMMENT}", lambda m: m[1] or "\n" * m[0].count("\n"), text)
    rows: list[Row] = []
    enclosed = False
    for run in re.finditer(_RUN, code):
        found = _rows_of(run, size)
        rows += found
        opening = code[: run.start()].rstrip()[-1:] + run[0][0] if found else ""
        enclosed |= bool(set(opening) & set("[({\"'"))
    if not enclosed or len(rows) < size - _SLACK:
        return []
    if late := re.search(_CELL_ASSIGNED, code):
        line = code.count("\n", 0, late.start()) + 1
        raise Refusal(f"line {line} changes one cell; write it in the grid, as nothing is run")
    return rows


def _rows_of(run: re.Match[str], size: int) -> list[Row]:
    if len(run[0]) < size - _SLACK:
        return []
    line, at = run.string.count("\n", 0, run.start()) + 1, 0
    cells, strings = [], []
    for value in re.finditer(_VALUE, run[0]):
        line, at = line + run[0].count("\n", at, value.start()), value.start()
        cells.append((line, value[0].strip("\"'").strip()))
        strings += [(line, marks) for marks in _spelt_out(value[0], size)]
    if strings or len(cells) < size - _SLACK:
        return strings
    lines = dict.fromkeys(line for line, _ in cells)
    if len(lines) == size and len(cells) > 2 * size:  # One flat list, with a row on each line.
        return [(line, [cell for on, cell in cells if on == line]) for line in lines]
    step = size if len(cells) == size * size else len(cells)
    return [
        (cells[start][0], [cell for _, cell in cells[start : start + step]])
        for start in range(0, len(cells), step)
    ]


def _spelt_out(value: str, size: int) -> list[list[str]]:
    """The rows in one value, such as "##..#", "# # . . #" or 0b11001."""
    found = re.fullmatch(r"""["'](.*)["']|0b([01]+)""", value)
    rows = []
    for text in (found[1] or found[2] or "").split("\\n") if found else []:
        spaced = re.findall(r"[^\s,]+", text)
        marks = spaced if len(spaced) >= size - _SLACK else [mark.strip() for mark in text]
        if len(marks) == size * size:
            rows += [marks[start : start + size] for start in range(0, len(marks), size)]
        # A key or a title has many different letters, and a row has mostly the same few.
        elif abs(len(marks) - size) <= _SLACK and 2 * len(set(marks)) <= len(marks):
            rows.append(marks)
    return rows
