"""Finds what would stop a .py file on a board, without running it."""

import ast
import contextlib
import functools
import warnings
from collections.abc import Collection, Iterator
from pathlib import Path

from pyflakes.checker import Checker
from pyflakes.messages import UndefinedName

from lib.slips import Slip, kind_of
from sim.firmware.board_python import BUILT_INS
from sim.firmware.dialect import STEP, unsupported
from workshop.checker.causes import equals_slip
from workshop.checker.imports import uses_in
from workshop.checker.policy import FLEETS, import_slips, own_game_of, source_slip, unknown_name
from workshop.installer.planner.paths import EDITABLE


def parsed(path: str, source: bytes, is_ours: bool = False) -> ast.Module:
    """Raises a Slip if a board could not even read it."""
    if slip := source_slip(path, source, is_ours):
        raise slip
    try:
        with warnings.catch_warnings(action="ignore"):
            # A board does not mind a comment in Windows' own encoding.
            tree = ast.parse(source.decode(errors="replace"), path)
            compile(tree, path, "exec")  # Only this minds a `return` outside a function.
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        kind = kind_of(error) if isinstance(error, SyntaxError) else "syntaxerror"
        line = getattr(error, "lineno", None) or 1
        slip = equals_slip(path, line, source.decode(errors="replace"))
        raise (slip if slip and kind == "syntaxerror" else Slip(path, line, kind)) from error
    return tree


def python_slips(path: str, source: bytes, own: Path | None, paths: Collection[str]) -> list[Slip]:
    """`own` is this project's file of that name, if it has one. `paths` are the drive's."""
    try:
        found, uses = _read(path, source, own)
    except RecursionError:  # A line of thousands of signs.
        return [Slip(path, 1, "syntaxerror")]
    return found + (import_slips(path, uses, paths) if uses else [])


@functools.cache  # A class of boards has mostly the same files.
def _read(path: str, source: bytes, own: Path | None) -> tuple[list[Slip], list[tuple[int, str]]]:
    try:
        tree = parsed(path, source, is_ours=own is not None)
    except Slip as slip:
        return [slip], []
    if own and path not in EDITABLE and not own_game_of(path) and own.read_bytes() == source:
        return [], []  # Reading names is slow.
    # A list may have a step, and only running tells it from a text.
    found = [Slip(path, line, "dialect", what) for line, what in unsupported(tree) if what != STEP]
    strings = [node for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    found += [Slip(path, node.lineno, "marked") for node in strings if "\ufffd" in str(node.value)]
    if path == FLEETS and not any(getattr(value, "elts", True) for value in _fleet_tables(tree)):
        found.append(Slip(path, 1, "no_table", "FLEETS"))
    for message in Checker(tree, path, builtins=["const", *BUILT_INS]).messages:
        if isinstance(message, UndefinedName):
            found.append(unknown_name(path, message.lineno, *message.message_args))
    return found, list(uses_in(tree))


def _fleet_tables(tree: ast.Module) -> Iterator[ast.expr]:
    for line in ast.walk(tree):
        match line:
            case ast.Assign([ast.Name("FLEETS")]) | ast.AugAssign(ast.Name("FLEETS")):
                yield line.value


def fleets_in(source: bytes) -> list[object]:
    """The rows of FLEETS that are plain data, if Python can read it."""
    try:
        tree = ast.parse(source.decode("utf-8-sig", errors="replace"))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    rows = []
    for value in _fleet_tables(tree):
        for row in getattr(value, "elts", []):
            with contextlib.suppress(ValueError, TypeError):  # Only running it would work it out.
                rows.append(ast.literal_eval(row))
    return rows
