"""Finds the first name on each line of a class list. One that could be a surname is a doubt."""

import re
from statistics import mode
from typing import NamedTuple

from sim.refusal import Refusal
from workshop.class_list import child_name
from workshop.class_list.child_name import Child, has_first_name, is_first_name, words_of
from workshop.class_list.columns import Layout
from workshop.class_list.roll import Entry
from workshop.class_list.rows import mostly

NAME_FIRST, SURNAME_FIRST = ORDERS = ("name-first", "surname-first")
_INITIAL = re.compile("[A-Z]")


class Reading(NamedTuple):
    """One line, taken in the order that the list is said to have."""

    entry: Entry
    first_name: str
    surname: str
    rest: str

    def is_backwards(self) -> bool:
        return has_first_name(self.surname) and not is_first_name(self.first_name)

    def looks(self) -> tuple[str, bool, bool]:
        has_figures = bool(re.search(r"[\d@]", "".join(self.entry.row.cells)))
        has_surname = self.surname[:1].isalpha() and not _INITIAL.fullmatch(self.surname)
        return _capitals(self.first_name), has_surname, has_figures


def children_on(roll: list[Entry], layout: Layout, order: str | None) -> list[Child | None]:
    """None stands for a line that is in doubt."""
    readings = _readings(roll, layout, order)
    forwards = sum(is_first_name(reading.first_name) for reading in readings)
    backwards = sum(reading.is_backwards() for reading in readings)
    headed = layout.header and len(layout.columns) == 2
    if not order and (backwards > forwards or not (headed or forwards >= len(roll) / 4)):
        raise Refusal(
            f"does each name start with the first name? Add --order {NAME_FIRST} if so, "
            f"or --order {SURNAME_FIRST} for 'Rossi Giulia'"
        )
    return [_child(reading, readings, mixed=backwards > 0 and not headed) for reading in readings]


def _child(reading: Reading, readings: list[Reading], mixed: bool) -> Child | None:
    """`mixed` says that some lines are turned round, so that any other may be too."""
    entry, first_name, surname, rest = reading
    if is_first_name(first_name):
        certain = not (mixed and has_first_name(surname))
    else:  # A rare name is trusted if its line looks like the others.
        certain = reading.looks() == mode(other.looks() for other in readings)
        certain = certain and not (mixed or reading.is_backwards())
    earlier = [other.entry.text for other in readings if other.entry.line < entry.line]
    if entry.out_of_place or (surname and entry.text in earlier) or has_first_name(rest):
        return None
    if not (certain and child_name.could_be_first_name(first_name)):
        return None
    return child_name.child_of(first_name, surname if _has_surname(reading, readings) else "")


def _has_surname(reading: Reading, readings: list[Reading]) -> bool:
    """A word that is written unlike most surnames, or stands among first names, may be a note."""
    if is_first_name(reading.surname) and reading.rest[:1].isalpha():
        return False  # "Sofia Elena Rossi"
    usual = mostly(_capitals(reading.surname) == _capitals(other.surname) for other in readings)
    return usual or bool(_INITIAL.fullmatch(reading.surname))


def _capitals(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word.islower() else "usual" if word else "none"


def _readings(roll: list[Entry], layout: Layout, order: str | None) -> list[Reading]:
    """What the user says comes first in the file counts for more than the header."""
    if len(layout.columns) == 2:
        turned = order and (order == NAME_FIRST) != (layout.columns[0] < layout.columns[1])
        return [_apart(entry, *(entry.parts[::-1] if turned else entry.parts)) for entry in roll]
    if order != NAME_FIRST and mostly("," in entry.text for entry in roll):  # "Rossi, Giulia"
        return [_apart(e, e.text.partition(",")[2], e.text.partition(",")[0]) for e in roll]
    surname_first = order == SURNAME_FIRST if order else layout.surname_first
    return [_together(entry, surname_first) for entry in roll]


def _apart(entry: Entry, given: str, surname: str) -> Reading:
    first_name, rest = child_name.first_name_and_rest(words_of(given))
    if rest and rest[0].isalpha() and not is_first_name(first_name):
        first_name = ""  # Of "Neri Wei", nobody can say which word is the first name.
    if len(entry.parts) == 2:
        rest = rest[1:]  # In a column of its own, the next word is a middle name.
    return Reading(entry, first_name, surname, " ".join(rest))


def _together(entry: Entry, surname_first: bool) -> Reading:
    words = words_of(entry.text)
    if surname_first:
        return _apart(entry, " ".join(words[1:]), words[0])
    first_name, rest = child_name.first_name_and_rest(words)
    return Reading(entry, first_name, " ".join(rest[:1]), " ".join(rest[1:]))
