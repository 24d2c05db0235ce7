"""A slip as the computer prints it."""

from dataclasses import dataclass

from lib import slips
from workshop.checker.policy import HARMLESS, UNTRIED


@dataclass(frozen=True, order=True)
class Slip:
    path: str
    line: int
    words: str
    stops: bool = True  # False if the game plays on, and only looks or sounds wrong.
    untried: bool = False  # No mistake: it only tells of code that could not be tried.

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.words}"


def printable(text: str) -> str:
    """A name or a text from somebody's file must not steer the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def worded(slip: slips.Slip, language: str) -> Slip:
    words = printable(slip.words(language))
    return Slip(
        printable(slip.path), slip.line, words, slip.why not in HARMLESS, slip.why in UNTRIED
    )
