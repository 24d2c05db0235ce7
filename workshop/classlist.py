"""Reads a class list as a teacher saves it. Where it cannot tell what is a name, it asks."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import count, pairwise
from pathlib import Path

from game.solar.deck import FEWEST, MOST
from workshop.refusal import Refusal
from workshop.rows import Row, split_rows
from workshop.textfile import read_text

LIMIT_BYTES = 128 * 1024
LONGEST_NAME = 80
_TITLE_ROWS = 10  # How far down a header is looked for.

# A header over names is made of these words alone, so "Nome del genitore" is not one.
_SURNAME = r"cognom[ei]|surnames?|(last|family|second) ?names?|last"
_FIRST = r"nom[ei]|(first|given|fore|christian) ?names?|first|names?"
_CHILD = (
    r"alunn[oaie]|alliev[oaie]|student(e|essa|i|s)?|bambin[oaie]|nominativ[oi]|giocator[ei]"
    r"|partecipant[ei]|invitat[oaie]|pupils?|child|children|players?|participants?|guests?"
    r"|full ?names?|full|completo"
)
_FILLER = r"[aeis]|and|of|the|di|del|dell[ao]?|de(i|gli)"
# Words that give away a title or a total. "Festa", "Lista", "List" and "Child" alone are surnames.
_REMARK = re.compile(
    r":|^#|^//|^sep=|\b(class[ei]?|elenco|registro|scuola|school|istituto|sezione|alunni|studenti"
    r"|invitati|partecipanti|giocatori|nomi|pupils|students|children|guests|players|names"
    r"|anno scolastico|a\.s|year \d|grade \d|roster|register|insegnante|docente|maestra|teacher"
    r"|totale?|pagina|page \d|(festa|lista) d[ie]\w*|list of|(guest|student|name) list|birthday"
    r"|compleanno|party|cognome|surname|(aggiorna|stampa|esporta|genera)t[oa]|updated|printed"
    r"|exported|generated|report)\b",
    re.I,
)
_DATE_OR_CLASS = re.compile(r"^\d|\b20\d\d\b|\d[/.]\d")
_NUMBERING = re.compile(r"^([#(]?\d+(\.0)?( ?[-–.):°]+ ?| )|[-–*•·] ?)(?=[^\W\d_](?! |$))")


def read_names(path: Path) -> list[str]:
    """From 20 to 64 distinct names, in the file's order."""
    rows = split_rows(read_text(path, LIMIT_BYTES))
    try:
        names = _names_in(rows)
    except Refusal as doubt:
        raise Refusal(f"{path}: {doubt}") from None
    if len(names) < FEWEST:
        raise Refusal(f"{path} has too few names: {len(names)}; the game needs at least {FEWEST}")
    if len(names) > MOST:
        raise Refusal(f"{path} has too many names: {len(names)}; the game takes at most {MOST}")
    return _told_apart(names)


def _names_in(rows: list[Row]) -> list[str]:
    header = _header_of(rows)
    if header:  # It may come again on every page.
        rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
    if header and len(header.filled()) > 1:
        columns = _named_columns(header)
    elif _is_running_text(rows):
        rows, columns = _one_to_a_row(rows), [0]
    else:
        rows = rows if header else _without_title(rows)
        columns = _guessed_columns(rows)
    rows = [row for row in _numbered_part(rows) if _has_letters(_name_in(row, columns))]
    return _checked([(row.line, _name_in(row, columns)) for row in _without_remarks(rows, columns)])


def _header_of(rows: list[Row]) -> Row | None:
    # A column that says "student" on every row heads nothing.
    copies = Counter(cell for row in rows for cell in row.cells)
    headers = [
        row
        for row in rows[:_TITLE_ROWS]
        if any(_header_kind(cell) and copies[cell] < _TITLE_ROWS for cell in row.cells)
    ]
    return max(headers, key=lambda row: len(row.filled()), default=None)


def _header_kind(cell: str) -> str | None:
    """What a column so headed holds: "first" names, "surname"s or "whole" names."""
    words = " ".join(re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", cell))).lower()
    rest, surname = re.subn(rf"\b({_SURNAME})\b", "", words)
    rest, first = re.subn(rf"\b({_FIRST})\b", "", rest)
    rest, child = re.subn(rf"\b({_CHILD})\b", "", rest)
    if re.sub(rf"\b({_FILLER})\b", "", rest).strip() or not (surname or first or child):
        return None
    if bool(surname) == bool(first) or re.search("full|completo", words):
        return "whole"
    return "surname" if surname else "first"


def _named_columns(header: Row) -> list[int]:
    kinds = [_header_kind(cell) for cell in header.cells]
    choices = (["first", "surname"], ["whole"], ["first"], ["surname"])
    wanted = next(choice for choice in choices if all(kind in kinds for kind in choice))
    for kind in wanted:
        alike = [repr(cell) for cell in header.cells if _header_kind(cell) == kind]
        if len(alike) > 1:
            raise Refusal(f"the names could be in column {' or '.join(alike)}; keep only one")
    return [kinds.index(kind) for kind in wanted]


def _guessed_columns(rows: list[Row]) -> list[int]:
    """With no header: one column of names, or two that each hold a part of the name."""
    width = max((len(row.cells) for row in rows), default=0)
    table = {c: [_name_in(row, [c]) for row in rows] for c in range(width)}
    columns = [c for c in table if _mostly(map(_has_letters, table[c]))]
    # Codes and addresses have digits or an @, and "M" or "yes" is the same for many children.
    wordy = [c for c in columns if _mostly(not re.search(r"[\d@]", cell) for cell in table[c])]
    varied = [c for c in columns if len(set(table[c])) > 3]
    columns = [c for c in wordy if c in varied] or varied or wordy or columns
    whole = [c for c in columns if _mostly(" " in cell for cell in table[c])]
    if len(columns) > 2 or (len(columns) == 2 and whole):
        choices = " or ".join(str(column + 1) for column in columns)
        raise Refusal(
            f"the names could be in column {choices}; add a header row with "
            "'Name' or 'Nome' over them, and 'Surname' or 'Cognome' if that is apart"
        )
    return columns


def _is_running_text(rows: list[Row]) -> bool:
    """Whether names follow one another along a line or a few, with no table to them."""
    lists = [row.filled() for row in rows if len(row.filled()) > 1]
    if len(lists) == 1:
        return len(rows) < _TITLE_ROWS
    return (
        len(rows) < _TITLE_ROWS
        and any(len(cells) >= 5 for cells in lists)
        and all(_has_letters(cell) for cells in lists for cell in cells)
    )


def _one_to_a_row(rows: list[Row]) -> list[Row]:
    start = next(index for index, row in enumerate(rows) if len(row.filled()) > 1)
    cells = [(row.line, cell) for row in rows[start:] for cell in row.filled()]
    # As in a sentence: "Guests: Anna, Marco and Luca."
    cells[0] = (cells[0][0], cells[0][1].rpartition(":")[2].strip())
    line, ending = cells.pop()
    last = re.split(r"(?:^| )(?:e|ed|and) ", re.sub(r"(?<=\w\w)\.$", "", ending))
    return [Row(line, [cell]) for line, cell in cells + [(line, name) for name in last]]


def _without_title(rows: list[Row]) -> list[Row]:
    """Drops what stands above a table or an early blank line, if it is clearly a title."""
    if len(rows) < _TITLE_ROWS or _mostly(map(_is_numbered, rows)):
        return rows
    gaps = [at for at, (a, b) in enumerate(pairwise(rows), 1) if b.line > a.line + 1]
    if _mostly(len(row.filled()) > 1 for row in rows):
        apart = next(at for at, row in enumerate(rows) if len(row.filled()) > 1)
    else:
        apart = gaps[0] if gaps and gaps[0] <= 3 and len(gaps) < len(rows) / 3 else 0
    top = [cell for row in rows[:apart] for cell in row.filled()]
    if any(_REMARK.search(text) or _DATE_OR_CLASS.search(text) for text in top):
        return rows[apart:]
    if len(top) == 1 and len(gaps) <= 1:
        raise Refusal(
            f"line {rows[0].line}: is {top[0]!r} a title or a name? "
            "Put a line that says 'Name' or 'Nome' just above the first name"
        )
    return rows


def _is_numbered(row: Row) -> bool:
    first = row.filled()[0]
    return bool(re.fullmatch(r"\d+[.)]?", first) or _NUMBERING.match(first))


def _numbered_part(rows: list[Row]) -> list[Row]:
    """In a numbered list, whatever comes before number one is a title."""
    if not _mostly(map(_is_numbered, rows)):
        return rows
    start = next(index for index, row in enumerate(rows) if _is_numbered(row))
    return rows[start:] if re.match(r"\W*0*1\b", rows[start].filled()[0]) else rows


def _name_in(row: Row, columns: list[int]) -> str:
    return " ".join(_NUMBERING.sub("", row.cell(column)) for column in columns).strip(" ,;")


def _without_remarks(rows: list[Row], columns: list[int]) -> list[Row]:
    """Drops titles, totals and dates, but never a numbered child or a full row of a table."""
    numbered = _mostly(map(_is_numbered, rows))
    with_digits = _mostly(re.search(r"\d", _name_in(row, columns)) for row in rows)

    def is_remark(row: Row) -> bool:
        name = _name_in(row, columns)
        if _header_kind(name):
            return True
        if (numbered and _is_numbered(row)) or len(row.filled()) > len(columns) + 1:
            return False
        name = re.sub(r"(?<=\w) \(.*\)$", "", name)
        return bool(_REMARK.search(name) or (_DATE_OR_CLASS.search(name) and not with_digits))

    kept = [row for row in rows if not is_remark(row)]
    for row in filter(is_remark, rows):
        text = _name_in(row, columns)
        subheading = _header_kind(text) or _REMARK.match(text) or text.endswith(":")
        if kept and kept[0].line < row.line < kept[-1].line and not subheading:
            raise Refusal(f"line {row.line}: is {text!r} a note or a name? Leave only the name")
    return kept


def _checked(entries: list[tuple[int, str]]) -> list[str]:
    surname_first = _mostly(name.count(",") == 1 for _, name in entries)
    names = []
    for line, name in entries:
        if surname_first:
            name = " ".join(reversed(name.split(",", 1))).strip()
        if not name.isprintable() or "\ufffd" in name:
            raise Refusal(f"line {line}: {name!r} has a damaged letter; type it again")
        if len(name) > LONGEST_NAME:
            raise Refusal(f"line {line} is too long for a name; put one name on each line")
        if re.search("[,;|@]", name):
            raise Refusal(f"line {line}: {name!r} is not just one name; put one on each line")
        names.append(name)
    return names


def _told_apart(names: list[str]) -> list[str]:
    """Children with the same name become "Marco Rossi 1" and "Marco Rossi 2"."""
    copies = Counter(name.casefold() for name in names)
    used = set(copies)
    distinct = []
    for name in names:
        if copies[name.casefold()] > 1:
            name += next(f" {n}" for n in count(1) if f"{name} {n}".casefold() not in used)
            used.add(name.casefold())
        distinct.append(name)
    return distinct


def _has_letters(text: str) -> bool:
    return any(character.isalpha() for character in text)


def _mostly(facts: Iterable[object]) -> bool:
    votes = Counter(map(bool, facts))
    return votes[True] > votes[False]
