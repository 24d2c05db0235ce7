"""Where each entry of a file stands, so that an editor can change it and leave all else alone."""

from lib.entries import entries, lines_of
from lib.slips import Slip


def outline(path: str) -> dict[str, object]:
    """An Outline of page/work/entries.ts. After a slip that stops the reader, nothing is known."""
    filled = [at for at, line in enumerate(lines_of(path), 1) if line.strip()[:1] not in ("", ";")]
    found = []
    at = 0
    try:
        for name, first, rows in entries(path):
            start = at + (first != filled[at] or not rows)
            row_lines = filled[start : start + len(rows)]
            found.append({"name": name, "line": filled[at], "rows": rows, "rowLines": row_lines})
            at = start + len(rows)
    except Slip as slip:
        return {"entries": [], "slip": described(slip)}
    return {"entries": found}


def described(slip: Slip, stops: bool = True) -> dict[str, object]:
    """A Slip of page/slips/slip.ts."""
    words = {language: slip.words(language) for language in ("it", "en")}
    return {"path": slip.path, "line": slip.line, "words": words, "stops": stops}
