"""Finds where a child's code uses a name that is ours alone, which a precompiled board lacks."""

import ast
import contextlib
import functools
import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from lib.slips import Slip
from sim.payload import game_files, library_files
from workshop.checker.imports import uses_in
from workshop.checker.private_uses import path_of, private_slips
from workshop.checker.python import parsed
from workshop.installer.compiler import private_names
from workshop.installer.planner.paths import EDITABLE
from workshop.linker import firmware
from workshop.linker.kept import public_names
from workshop.linker.names import defined_in
from workshop.linker.trimming import trimmed

if TYPE_CHECKING:
    from workshop.checker.private_uses import Spellings


def private_name_slips(files: Mapping[str, bytes]) -> list[Slip]:
    stock = _stock()
    trees = {}
    libraries: set[str] = set()
    for path, content in files.items():
        if path.endswith(".py") and content != stock.get(path):
            if path in EDITABLE or path not in stock:
                with contextlib.suppress(Slip, RecursionError):  # python.py tells of these.
                    trees[path] = trimmed(parsed(path, content))
        elif path.endswith(".mpy") and path.removesuffix("mpy") + "py" not in stock:
            # A library spells out its names.
            libraries.update(re.findall(r"\w+", content.decode("ascii", errors="replace")))
    files_read = {path: _spellings_in(tree) for path, tree in trees.items()}
    uses = {path: uses_in(tree) for path, tree in trees.items()}
    return private_slips(files_read, uses, libraries, stock, lambda name: _is_lost(name, stock))


def lost_names() -> list[str]:
    """All that a precompiled board lacks."""
    return sorted(private_names(_stock()) - _surely_kept())


def _stock() -> dict[str, bytes]:
    return {path: file.read_bytes() for path, file in (library_files() | game_files()).items()}


@functools.cache
def _surely_kept() -> set[str]:
    return public_names() | firmware.all_names()


def _is_lost(used: str, stock: Mapping[str, bytes]) -> bool:
    """Linking is slow, so it is asked last. A module loses only numbers that it imports."""
    module, _, name = used.rpartition(".")
    if module:
        path = path_of(module, stock)
        if not (path and name.isupper()) or name in defined_in(ast.parse(stock[path])):
            return False
    return used not in _surely_kept() and used in private_names(stock)


def _spellings_in(tree: ast.Module) -> "Spellings":
    nodes = list(ast.walk(tree))
    return {
        "defined": [*defined_in(tree), *_words_in(tree)],
        "imports": [
            (node.lineno, node.module or "", alias.name, alias.asname or alias.name)
            for node in nodes
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        ],
        "attributes": [
            (node.lineno, _owner_of(node), node.attr, isinstance(node.ctx, ast.Store))
            for node in nodes
            if isinstance(node, ast.Attribute)
        ],
        "keywords": [
            (keyword.lineno, _owner_of(node.func), keyword.arg)
            for node in nodes
            if isinstance(node, ast.Call)
            for keyword in node.keywords
            if keyword.arg
        ],
    }


def _words_in(tree: ast.Module) -> Iterator[str]:
    """A namedtuple's fields are in a string, or may be given as keywords."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and "namedtuple" in ast.unparse(node.func):
            yield from re.findall(r"\w+", ast.unparse(node))


def _owner_of(node: ast.expr) -> str:
    """The `app` of `app.name`."""
    return getattr(node.value, "id", "") if isinstance(node, ast.Attribute) else ""
