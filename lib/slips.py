"""A slip in a file that somebody edited, with its place and its cure in either language.

The words are in slips_it.txt and slips_en.txt. This is loaded only once there is a slip.
"""

from __future__ import annotations

from lib.lines import entries_in, lines_of

if False:  # Only for annotations.
    from collections.abc import Callable

    # A line's number; or an entry's name and which of its rows, for comments may lie between them.
    Place = int | tuple[str, int]

MARKS = (b"\xef\xbb", b"\xff\xfe", b"\xfe\xff")
NAME = -1  # In a row's place: the line that has the entry's name.


class Slip(ValueError):
    def __init__(self, path: str, line: Place, why: str, *values: object) -> None:
        """`why` names one of the words, whose {} the values fill. Any other stands as it is."""
        line = line if isinstance(line, int) else _line_of(path, *line)
        super().__init__(f'File "{path}", line {line}: {explain("en", why, *values)}')
        self.path = path
        self.line = line
        self.why = why
        self.values = values

    def words(self, language: str) -> str:
        """In "it" or "en"."""
        return explain(language, self.why, *self.values)


def explain(language: str, why: str, *values: object) -> str:
    path = __file__.rpartition("slips")[0] + "slips_" + language + ".txt"
    for name, _, lines in entries_in(path, lines_of(path)):
        if name == why:
            return " ".join(lines).format(*values)
    return why


def raised_by(read: Callable[..., object], *arguments: object) -> list[Slip]:
    """The slip at which a reader stops, if any."""
    try:
        read(*arguments)
    except Slip as slip:
        return [slip]
    return []


def _line_of(path: str, name: str, row: int) -> int:
    for each, numbers, rows in entries_in(path, lines_of(path)):
        if each == name:
            return numbers[row + 1 if row < len(rows) else 0]
    return 1


def kind_of(error: BaseException) -> str:
    """The name that its words would have, if it is one of Python's usual errors."""
    if (
        isinstance(error, IndentationError)
        or "outside" in str(error)
        and isinstance(error, SyntaxError)
    ):
        return "indentationerror"  # Also a `return` that has slipped out of its function.
    for kind in (SyntaxError, ImportError):
        if isinstance(error, kind):
            return kind.__name__.lower()
    return type(error).__name__.lower()
