"""Where each entry of a file stands, so that an editor can change it and leave all else alone."""

from lib.entries import entries
from lib.lines import entries_in, lines_of
from lib.slips import Slip, raised_by


def outline(path: str) -> dict[str, object]:
    """An Outline of page/work/entries.ts. After a slip that stops the reader, nothing is known."""
    if slips := raised_by(list, entries(path)):
        return {"entries": [], "slip": described(slips[0])}
    return {
        "entries": [
            {"name": name, "line": numbers[0], "rows": rows, "rowLines": numbers[1:]}
            for name, numbers, rows in entries_in(path, lines_of(path))
        ]
    }


def described(slip: Slip, stops: bool = True) -> dict[str, object]:
    """A Slip of page/slips/slip.ts."""
    words = {language: slip.words(language) for language in ("it", "en")}
    return {"path": slip.path, "line": slip.line, "words": words, "stops": stops}
