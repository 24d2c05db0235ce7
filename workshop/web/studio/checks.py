"""`battaglia check` in a sandbox that starts with the game's own drive. See page/slips/check.ts.

A child's code is compiled here, and never run.
"""

import os

from lib.slips import Slip, kind_of
from workshop.checker import policy
from workshop.checker.causes import equals_slip, places_of
from workshop.checker.foreign_pictures import with_advice
from workshop.checker.on_handheld import slips_with
from workshop.checker.private_uses import private_slips
from workshop.web.studio.outline import described

if False:  # Only for annotations.
    from typing import Any


def syntax_slip(path: str, source: str, is_ours: bool) -> "tuple[int, str] | None":
    """Its line, and the name of its words."""
    if slip := policy.source_slip(path, source.encode(), is_ours):
        return slip.line, slip.why
    try:
        compile(source, path, "exec")
    except Exception as error:  # Also for a nest of brackets that is too deep.
        kind = kind_of(error) if isinstance(error, SyntaxError) else "syntaxerror"
        line = ([1] + [line for at, line in places_of(error) if at == path])[-1]
        if "unindent" in str(error):  # It names the line of code above the crooked one.
            below = [text.strip()[:1] not in ("", "#") for text in source.split("\n")[line:]]
            line += (below + [True]).index(True) + 1
        slip = equals_slip(path, line, source)
        return line, slip.why if slip and kind == "syntaxerror" else kind
    return None


def all_slips(
    files: dict[str, str],
    own: list[str],
    fleets: list[str],
    uses: dict[str, list[tuple[int, str]]],
    pythons: "list[list[Any]]",
    libraries: list[str],
) -> dict[str, object]:
    """`fleets` are in plain literals, and `pythons` the slips found by the page.

    Also returns the trials that the files are fit for.
    """
    for path, text in files.items():
        if policy.is_only_read(path, own):
            write(path, text)
    read = slips_with(_values(fleets))
    found = [_slip_of(*each) for each in pythons] + policy.folder_slips(files, own)
    for path, used in uses.items():
        found += policy.import_slips(path, used, own + libraries + list(files))
    read += [slip for slip in found if not any(policy.repeats(slip, each) for each in read)]
    read = with_advice(read, {path: text.encode() for path, text in files.items()}, own)
    broken = [slip.path for slip in read if slip.why not in policy.HARMLESS]
    return {
        "slips": [described(slip, stops=slip.why not in policy.HARMLESS) for slip in read],
        "trials": policy.trials_of([path for path in files if path not in broken], own),
    }


def private_findings(
    names: "dict[str, Any]", uses: "dict[str, Any]", private: list[str], own: list[str]
) -> list[tuple[str, int, str, object]]:
    """In the form that all_slips() takes."""
    lost = set(private)
    found = private_slips(names, uses, set(), own, lambda name: name in lost)
    return [(slip.path, slip.line, slip.why, slip.values[0]) for slip in found]


def _slip_of(path: str, line: int, why: str, *values: str) -> Slip:
    if why == "no_name":
        return policy.unknown_name(path, line, values[0])
    return Slip(path, line, why, *values)


def _values(literals: list[str]) -> list[object]:
    values = []
    for literal in literals:
        try:  # noqa: SIM105  MicroPython has no contextlib.
            values.append(eval(literal))
        except (SyntaxError, TypeError):  # Such as 01, or a list in a set.
            pass
    return values


def write(path: str, text: str) -> None:
    folders = path.split("/")[:-1]
    for depth, name in enumerate(folders):
        if name not in os.listdir("/" + "/".join(folders[:depth])):
            os.mkdir("/".join(folders[: depth + 1]))
    with open(path, "w") as file:
        file.write(text)
