"""One child's name. Only the first name and the surname's initial are ever kept of it."""

import re
from importlib.resources import files
from typing import NamedTuple
from unicodedata import category, normalize

from anyascii import anyascii

_FIRST_NAMES, _DOUBLE_NAMES = (
    frozenset((files("workshop.class_list") / name).read_text("ascii").split())
    for name in ("first_names.txt", "double_names.txt")
)
# A particle belongs to the word after it: "De Luca" is one surname.
_PARTICLE = r"d[aeiu]|d[ae]l|d[ae]ll[aeo]|degli|de[inr'’]|d[ao]s|l[aeo]|[ae]l|v[ao]n|bin|ter"
_WORD = re.compile(rf"(?:(?:{_PARTICLE}) )*[^\s,;:/*.(\[]+|\S", re.I)
# Notes that are written like a name, and so could stand in the place of one.
_NOTE = re.compile(
    r"(dsa|bes|adhd|pdp|pei|sen|sostegno|assente|absent)\b"
    r"|allerg|intoll?er|co?eliac|diabet|d[iy]sle[sx]|autis|disabil|certificat|ritirat",
    re.I,
)


class Child(NamedTuple):
    first_name: str
    initial: str = ""


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


def _is_name_word(word: str) -> bool:
    """False of a mark, a figure or a well-known note."""
    return word[:1].isalpha() and not _NOTE.match(word)


def first_name_and_rest(words: list[str]) -> tuple[str, list[str]]:
    """A second word may be a surname, so only a listed pair such as "Maria Chiara" stays whole."""
    length = 2 if _plain("-".join(words[:2])) in _DOUBLE_NAMES else 1
    return " ".join(words[:length]), words[length:]


def child_of(first_name: str, surname: str) -> Child:
    """A register's "NICCOLO'" and "D'ANGELO" give Niccolò and D."""
    if first_name.isupper() or first_name.islower():
        first_name = first_name.title()
    accented = re.sub(r"(?<=\w\w[aeiou])['’´`]$", "\u0300", first_name)
    return Child(normalize("NFC", accented), surname[0].title() if _is_name_word(surname) else "")


def typed_child(text: str) -> Child:
    """Takes "Anna Rossi" on trust. In "Wang, Xiao Ming", all after the comma is the first name."""
    surname, comma, first_name = (part.strip() for part in text.partition(","))
    if not (comma and first_name):
        first_name, rest = first_name_and_rest(words_of(text))
        surname = " ".join(rest)
    return child_of(first_name, surname)


def is_first_name(text: str) -> bool:
    """Whether it is a common one, or two of them."""
    plain = _plain(text)
    return plain in _DOUBLE_NAMES or all(part in _FIRST_NAMES for part in plain.split("-"))


def has_first_name(text: str) -> bool:
    return "@" not in text and any(map(is_first_name, words_of(text)))


def could_be_first_name(text: str) -> bool:
    """False of "G", "Nicol?", "De Luca", and of what is stuck to a name, as in "LiaNeri"."""
    if not (_is_name_word(text) and all(category(c)[0] in "LM" or c in " -'’´`" for c in text)):
        return False
    return is_first_name(text) or not re.search(r"^[A-Za-z]$|[ -]|[a-z][A-ZÀ-Þ]|.{30}", text)


def _plain(text: str) -> str:
    return anyascii(text).lower().strip("'`").replace(" ", "-")
