"""`battaglia check` in a sandbox that starts with the game's own drive. See page/slips/check.ts.

A child's code is compiled here, and never run.
"""

import os
import re
import traceback

from lib.slips import MARKS, Slip, kind_of
from sim.web.studio.outline import described
from workshop.checker.on_handheld import slips_with
from workshop.checker.policy import HARMLESS, TABLES, is_only_read, repeats, taken_names

if False:  # Only for annotations.
    from typing import Any


def syntax_slip(path: str, source: str) -> "tuple[int, str] | None":
    """Its line, and the name of its words."""
    if source.encode()[:2] in MARKS:
        return 1, "marked"
    try:
        compile(source, path, "exec")
    except Exception as error:  # Also for a nest of brackets that is too deep.
        kind = kind_of(error) if isinstance(error, SyntaxError) else "syntaxerror"
        line = (lines_in(path, error) or [1])[-1]
        if "unindent" in str(error):  # It names the line of code above the crooked one.
            below = [text.strip()[:1] not in ("", "#") for text in source.split("\n")[line:]]
            line += (below + [True]).index(True) + 1
        return line, kind
    return None


def lines_in(path: str, error: BaseException) -> list[int]:
    """This file's lines in the traceback, outermost first."""
    places = "".join(traceback.format_exception(error)).split("\n")
    found = [re.match(r'  File "/?(.*)", line (\d+)', place) for place in places]
    return [int(each.group(2)) for each in found if each and each.group(1) == path]


def all_slips(
    files: dict[str, str], own: list[str], rows: dict[str, list[str]], pythons: "list[list[Any]]"
) -> list[dict[str, object]]:
    """`rows` are the tables', in plain literals, and `pythons` the slips found by the page."""
    for path, text in files.items():
        if is_only_read(path, own):
            _write(path, text)
    read = slips_with([(path, name, _values(rows[path])) for path, name in TABLES.items()])
    found = [Slip(*each) for each in pythons] + taken_names(files, own)
    read += [slip for slip in found if not any(repeats(slip, each) for each in read)]
    return [described(slip, stops=slip.why not in HARMLESS) for slip in read]


def _values(literals: list[str]) -> list[object]:
    values = []
    for literal in literals:
        try:  # noqa: SIM105  MicroPython has no contextlib.
            values.append(eval(literal))
        except (SyntaxError, TypeError):  # Such as 01, or a list in a set.
            pass
    return values


def _write(path: str, text: str) -> None:
    folders = path.split("/")[:-1]
    for depth, name in enumerate(folders):
        if name not in os.listdir("/" + "/".join(folders[:depth])):
            os.mkdir("/".join(folders[: depth + 1]))
    with open(path, "w") as file:
        file.write(text)
