"""Finds what would stop a .py file on a board, without running it."""

import ast
import contextlib
import functools
import warnings
from collections.abc import Iterator
from pathlib import Path

from pyflakes.checker import Checker
from pyflakes.messages import UndefinedName

from lib.slips import MARKS, Slip, kind_of
from sim.firmware.dialect import unsupported
from workshop.checker.policy import TABLES
from workshop.installer.compiler import EDITABLE


def parsed(path: str, source: bytes) -> ast.Module:
    """Raises a Slip if a board could not even read it."""
    if source.startswith(MARKS):
        raise Slip(path, 1, "marked")
    try:
        with warnings.catch_warnings(action="ignore"):
            # A board does not mind a comment in Windows' own encoding.
            tree = ast.parse(source.decode(errors="replace"), path)
            compile(tree, path, "exec")  # Only this minds a `return` outside a function.
    except (SyntaxError, ValueError, RecursionError) as error:
        kind = kind_of(error) if isinstance(error, SyntaxError) else "syntaxerror"
        raise Slip(path, getattr(error, "lineno", None) or 1, kind) from error
    return tree


@functools.cache  # A class of boards has mostly the same files.
def python_slips(path: str, source: bytes, own: Path | None) -> list[Slip]:
    """`own` is this project's file of that name, if it has one."""
    try:
        tree = parsed(path, source)
    except Slip as slip:
        return [slip]
    if own and path not in EDITABLE and own.read_bytes() == source:
        return []  # Reading names is slow.
    found = [Slip(path, line, "dialect", what) for line, what in unsupported(tree)]
    strings = [node for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    found += [Slip(path, node.lineno, "marked") for node in strings if "\ufffd" in str(node.value)]
    if path in TABLES and not _has_rows(tree, TABLES[path]):
        found.append(Slip(path, 1, "no_table", TABLES[path]))
    for message in Checker(tree, path, builtins=["const"]).messages:
        if isinstance(message, UndefinedName):
            found.append(Slip(path, message.lineno, "no_name", *message.message_args))
    return found


def _has_rows(tree: ast.Module, name: str) -> bool:
    return any(getattr(value, "elts", True) for value in _values_of(tree, name))


def _values_of(tree: ast.Module, name: str) -> Iterator[ast.expr]:
    for line in ast.walk(tree):
        match line:
            case ast.Assign([ast.Name(id)], value) | ast.AugAssign(ast.Name(id), _, value):
                yield from [value] * (id == name)


def rows_of(source: bytes, name: str) -> list[object]:
    """The rows of a table such as FLEETS that are plain data, if Python can read it."""
    try:
        tree = ast.parse(source.decode("utf-8-sig", errors="replace"))
    except (SyntaxError, ValueError, RecursionError):
        return []
    rows = []
    for value in _values_of(tree, name):
        for row in getattr(value, "elts", []):
            with contextlib.suppress(ValueError, TypeError):  # Only running it would work it out.
                rows.append(ast.literal_eval(row))
    return rows
