"""Finds a class list's header, and the columns that hold the children's names."""

import re
from collections import Counter
from typing import NamedTuple

from sim.refusal import Refusal
from workshop.class_list.child_name import has_first_name, is_first_name
from workshop.class_list.rows import Row, mostly

_TITLE_ROWS = 20  # How far down a header is looked for.
_SURNAME = r"cognom[ei]|surnames?|(last|family|second) ?names?|last"
_FIRST = r"nom[ei]|(first|given|fore|christian) ?names?|first|names?"
_CHILD = (
    r"(alunn|alliev|bambin|ragazz|invitat|iscritt|nominativ)[oaie]|figli[oae]?|student(e|essa|i|s)?"
    r"|giocator[ei]|partecipant[ei]|(pupil|player|participant|guest|learner)s?|child|children"
    r"|full ?names?|full|completo"
)
_FILLER = r"[aeios]|and|of|the|your|di|del|dell[ao]?|de(i|gli)|tu[oa]"
_SOMEONE_ELSE = (
    r"genitor[ei]|madre|padre|mamma|papà|tutore|docente|insegnante|referente|utente"
    r"|parents?|guardian|carer|mother|father|teacher|contact|user|scuola|school|middle|secondo nome"
)


class Layout(NamedTuple):
    header: Row | None
    columns: list[int]  # The one with the whole name, or that of the first name and the surname's.
    surname_first: bool = False  # As the header says of a single column.


def layout_of(rows: list[Row], wanted: tuple[str, ...]) -> Layout:
    """`wanted` has the headings or numbers that the user gave, if any."""
    header = _header_of(rows, wanted)
    body = [row for row in rows if not header or row.line > header.line]
    if wanted:
        columns = [_column_called(name, header, rows) for name in wanted]
    elif header and (len(header.filled()) > 1 or not mostly(r.filled()[1:] for r in body)):
        columns = _headed_columns(header, body)
    else:  # "Alunni" over a whole table is only a title.
        columns = _bare_columns(body)
    heading = _words(header.cell(columns[0])) if header and len(columns) == 1 else ""
    return Layout(header, columns, bool(re.search(rf"\b({_SURNAME})\b.*\b({_FIRST})\b", heading)))


def kind_of(heading: str) -> str | None:
    """What a column so headed holds for certain: "first" names, "surname"s or "whole" names."""
    words = _words(re.sub(r"[(\[].*?[)\]]", " ", heading))
    rest, surname = re.subn(rf"\b({_SURNAME})\b", "", words)
    rest, first = re.subn(rf"\b({_FIRST})\b", "", rest)
    rest, child = re.subn(rf"\b({_CHILD})\b", "", rest)
    if re.sub(rf"\b({_FILLER})\b", "", rest).strip() or not (surname or first or child):
        return None
    if _mentions(heading, _SOMEONE_ELSE):
        return None
    if bool(surname) == bool(first) or re.search("full|completo", words):
        return "whole"
    return "surname" if surname else "first"


def _words(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading))).lower()


def _mentions(heading: str, pattern: str) -> bool:
    return bool(re.search(rf"\b({pattern})\b", _words(heading)))


def _header_of(rows: list[Row], wanted: tuple[str, ...]) -> Row | None:
    copies = Counter(cell for row in rows for cell in set(row.cells))
    asked = {_words(name) for name in wanted if not name.isdecimal()}

    def claim(row: Row) -> tuple[int, int, int]:
        if any(map(is_first_name, row.cells)):  # Tom, whose surname is Child.
            return 0, 0, 0
        # A column that says "student" on every row heads nothing.
        cells = [cell for cell in row.filled() if copies[cell] < 5]
        return (
            sum(_words(cell) in asked for cell in cells),
            sum(bool(kind_of(cell)) for cell in cells),
            sum(len(cells) > 1 and _mentions(cell, f"{_SURNAME}|{_FIRST}") for cell in cells),
        )

    claimants = [row for row in rows[:_TITLE_ROWS] if any(claim(row))]
    return max(claimants, key=lambda row: (claim(row), len(row.filled())), default=None)


def _column_called(name: str, header: Row | None, rows: list[Row]) -> int:
    if name.isdecimal() and 1 <= int(name) <= _width(rows):
        return int(name) - 1
    found = [at for at, c in enumerate(header.cells if header else []) if _words(c) == _words(name)]
    if len(found) != 1:
        raise Refusal(
            f"it has no single column {name!r}; give --column a number from 1 to {_width(rows)}"
        )
    return found[0]


def _headed_columns(header: Row, body: list[Row]) -> list[int]:
    wordy = _wordy_columns(body)
    headed = [at for at, cell in enumerate(header.cells) if kind_of(cell)]
    possible = [at for at in range(_width(body)) if _may_hold_children(at, header, body)]
    columns = sorted({*([at for at in headed if at in wordy] or headed), *possible})
    kinds = [kind_of(header.cell(at)) for at in columns]
    if kinds in (["whole"], ["first"], ["first", "surname"]):
        return columns
    if kinds == ["surname", "first"]:
        return columns[::-1]
    raise _which(sorted({*wordy, *columns}), header)


def _may_hold_children(column: int, header: Row, body: list[Row]) -> bool:
    """On a form, "Name" may be the parent's, and a child or a sibling may answer any question."""
    heading = header.cell(column)
    if _mentions(heading, _SOMEONE_ELSE):
        return False
    known = sum(has_first_name(row.cell(column)) for row in body)
    return known > (0 if _mentions(heading, f"{_FIRST}|{_CHILD}") else len(body) / 4)


def _bare_columns(body: list[Row]) -> list[int]:
    """With no header: one column of names, or first names with a column of one word after them."""
    columns = _wordy_columns(body) or [0]
    if len(columns) == 1:
        return columns
    known = [sum(has_first_name(row.cell(at)) for row in body) for at in columns]
    one_word = all(mostly(" " not in row.cell(at) for row in body) for at in columns)
    if len(columns) == 2 and one_word and known[0] > 3 * known[1]:
        return columns
    raise _which(columns, None)


def _wordy_columns(body: list[Row]) -> list[int]:
    """Those that could hold names: no codes or addresses, nor "M" or "yes" for many children."""
    columns = []
    for at in range(_width(body)):
        cells = [row.cell(at) for row in body]
        words = mostly(re.match(r"[-–*•·#(\d.):° ]*[^\W\d_]{2}[^\d@]*$", cell) for cell in cells)
        if words and len(set(cells)) > len(cells) / 3:
            columns.append(at)
    return columns


def _width(rows: list[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _which(columns: list[int], header: Row | None) -> Refusal:
    # Headings are quoted, but never cells, which may hold a diagnosis.
    choices = [f"{at + 1} ({header.cell(at)[:40]})" if header else str(at + 1) for at in columns]
    return Refusal(
        f"are the children's names in column {' or '.join(choices) or 1}? Say which with "
        "--column N, or with --column N --column M for the first name and then the surname"
    )
