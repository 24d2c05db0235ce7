"""Tells a class list's children from its titles and signatures, by where each line stands."""

import re
from typing import NamedTuple

from workshop.class_list.child_name import has_first_name
from workshop.class_list.columns import Layout, kind_of
from workshop.class_list.rows import Row

_NUMBERING = re.compile(r"^([#(]?\d+(\.0)?( ?[-–.):°]+ ?| )|[-–*•·] ?)(?=[^\W\d_](?! |$))")
_WORD = re.compile(r"[^\W\d_]{2}")
# How titles and signatures begin. "Corso", "Festa", "Lista" and "Page" alone are surnames.
_HEADING = re.compile(
    r"((il|la|the) |l['’])?(class[ei]?|elenco|registro|scuola|school|istituto|plesso|sezione"
    r"|alunni|studenti|invitati|partecipanti|pupils|students|guests|gruppo|group|squadra|team"
    r"|tavolo|table|anno|a\.s|year|grade|roster|register|insegnant[ei]|docent[ei]|maestra"
    r"|laboratorio|workshop|club|iscritti|maschi|femmine|boys|girls|test student"
    r"|prof|dirigente|teachers?|mrs?|ms|firma|totale?|data|date|points|pagina|page \d+"
    r"|(corso|festa|lista) d[ie]\w*|list of|(aggiorna|stampa|esporta|genera)t[oa]|updated|printed"
    r"|exported|generated|report)\b|sep=|#|//|\d.*\b20\d\d\b|[^:]*:$",
    re.I,
)
_NO_PUPIL = re.compile(
    r"docente|insegnante|teacher|owner|organi[sz]er|withdrawn|(ritirat|trasferit)[oa]\b.*", re.I
)
# What follows such a line is not the class, until another heading.
_OTHERS = re.compile(
    r"(docenti|insegnanti|teachers|staff|genitori|parents|accompagnatori|assenti|ritirati|notes?"
    r"|(allerg|intoller|celiac)\w*|lista d.attesa|waiting list):?",
    re.I,
)
_FEW = 3  # So few lines, apart from the rest, may be a title or a signature.


class Entry(NamedTuple):
    """A line that may be a child."""

    row: Row
    parts: list[str]  # One for each column of the layout.
    out_of_place: bool

    @property
    def line(self) -> int:
        return self.row.line

    @property
    def text(self) -> str:
        return " ".join(self.parts).strip()


def one_to_a_row(rows: list[Row]) -> list[Row]:
    """Unrolls "Guests: Anna, Marco and Luca." over a line or a few. A table stays as it is."""
    lists = [row for row in rows if len(row.filled()) > 1]
    cells = [(row.line, cell) for row in lists for cell in row.filled()]
    if not lists or len(rows) >= 8 or len(lists[0].filled()) < 5:
        return rows
    if any(kind_of(cell) or not _WORD.search(cell) for _, cell in cells):
        return rows
    places = {at for r in lists for at, c in enumerate(r.cells) if has_first_name(c)}
    if len(lists) > 1 and len(places) < 3:  # In a table, first names stand under one another.
        return rows
    firsts = {row.filled()[0] for row in lists}
    cells = [(line, c.rpartition(":")[2].strip() if c in firsts else c) for line, c in cells]
    line, ending = cells.pop()
    ending = re.sub(r"(?<=\w\w)\.$", "", ending)
    cells += [(line, name) for name in re.split(r"(?:^| )(?:e|ed|and) ", ending)]
    others = [Row(row.line, row.filled()) for row in rows if row not in lists]
    return sorted(others + [Row(line, [cell]) for line, cell in cells], key=lambda row: row.line)


def roll_of(rows: list[Row], layout: Layout, skipped: frozenset[int]) -> list[Entry]:
    """The rows that are not plainly something else. `skipped` lines leave no gap in the list."""
    numbered = [row.line for row in rows if re.match(r"[#(]?\d+([-–.):° ]|$)", row.filled()[0])]
    if len(numbered) <= len(rows) / 2:
        numbered = []
    start = layout.header.line + 1 if layout.header else min(numbered, default=0)

    roll = []
    among_others = False
    for row in rows:
        cells = [row.cell(column) for column in layout.columns]
        parts = [_NUMBERING.sub("", cell) for cell in cells]
        name = " ".join(parts).strip()
        if not re.search(r"[^\W\d_]", name) or (row.line < start and not has_first_name(name)):
            continue
        is_heading = _HEADING.match(" ".join(filter(_WORD.search, cells)) or cells[0])
        if kind_of(name) or _OTHERS.fullmatch(name) or (is_heading and row.line not in numbered):
            among_others = bool(_OTHERS.fullmatch(name))
            continue
        outside = row.line < start or (bool(numbered) and row.line not in numbered)
        no_pupil = among_others or any(map(_NO_PUPIL.fullmatch, row.cells))
        roll.append(Entry(row, parts, outside or no_pupil))
    strays = [] if numbered else _strays(roll, skipped)
    crowded = [e for e in roll if any(map(has_first_name, e.row.cells[max(layout.columns) + 1 :]))]
    if not layout.header and len(crowded) < len(roll) / 2:  # "Marco, Luca" may be two children.
        strays += crowded
    return [entry._replace(out_of_place=True) if entry in strays else entry for entry in roll]


def _strays(roll: list[Entry], skipped: frozenset[int]) -> list[Entry]:
    """Lines that read like names, but stand apart and alone, as a title or a signature would."""
    blocks: list[list[Entry]] = []
    for entry in roll:
        if not blocks or set(range(blocks[-1][-1].line + 1, entry.line)) - skipped:
            blocks.append([])
        blocks[-1].append(entry)
    ends = [blocks[0], blocks[-1]] if 1 < len(blocks) < len(roll) / _FEW else []
    return [e for block in ends if len(block) <= _FEW for e in block if not e.row.filled()[1:]]
