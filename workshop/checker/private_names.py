"""Finds where a child's code uses a name that is ours alone, which a precompiled board lacks."""

import ast
import contextlib
import re
from collections.abc import Iterator, Mapping

from lib.slips import Slip
from sim.payload import game_files, library_files
from workshop.checker.imports import uses_in
from workshop.checker.python import parsed
from workshop.installer.compiler import EDITABLE, private_names
from workshop.linker import firmware
from workshop.linker.kept import public_names
from workshop.linker.names import defined_in
from workshop.linker.trimming import trimmed

_PACKAGES = ("game", "hw", "lib")


def private_name_slips(files: Mapping[str, bytes]) -> list[Slip]:
    stock = {path: file.read_bytes() for path, file in (library_files() | game_files()).items()}
    trees = {}
    theirs: set[str] = set()
    for path, content in files.items():
        if path.endswith(".py") and content != stock.get(path):
            if path in EDITABLE or path not in stock:
                with contextlib.suppress(Slip, RecursionError):  # python.py tells of these.
                    trees[path] = trimmed(parsed(path, content))
        elif path.endswith(".mpy") and path.removesuffix("mpy") + "py" not in stock:
            # A library spells out its names.
            theirs.update(re.findall(r"\w+", content.decode("ascii", errors="replace")))
    for tree in trees.values():
        theirs.update(defined_in(tree), _words_in(tree))
    known = public_names() | firmware.all_names() if trees else set()
    return [
        Slip(path, line, "private_name", name)
        for path, tree in trees.items()
        if path in stock or path.startswith("game/")
        for line, name in (*_uses_in(tree, theirs, stock), *_borrowed_numbers_in(tree, stock))
        if name not in known and name in private_names(stock)  # The second is slow.
    ]


def _words_in(tree: ast.Module) -> Iterator[str]:
    """A namedtuple's fields are in a string, or may be given as keywords."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and "namedtuple" in ast.unparse(node.func):
            yield from re.findall(r"\w+", ast.unparse(node))


def _uses_in(
    tree: ast.Module, theirs: set[str], stock: Mapping[str, bytes]
) -> Iterator[tuple[int, str]]:
    """The names that it takes from other code. `theirs` may be the child's own."""
    nodes = list(ast.walk(tree))
    ours = {"app"}  # What is reached from one of these is ours, whatever else has that name.
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and _is_ours(node.module or "", stock):
            for alias in node.names:
                if _is_ours(f"{node.module}.{alias.name}", stock):
                    ours.add(alias.asname or alias.name)
                elif node.module not in _PACKAGES:
                    yield alias.lineno, alias.name
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    given = {node.attr for node in attributes if _is_on(node, ours) and _is_set(node)}
    for node in attributes:
        if node.attr not in (given if _is_on(node, ours) else theirs):
            yield node.lineno, node.attr
    for node in nodes:
        if isinstance(node, ast.Call) and _is_on(node.func, ours):
            yield from ((each.lineno, each.arg) for each in node.keywords if each.arg)


def _borrowed_numbers_in(tree: ast.Module, stock: Mapping[str, bytes]) -> Iterator[tuple[int, str]]:
    """Such as "game.ui.A": a name that is kept, but not by a module that only imports it."""
    for line, used in uses_in(tree):
        module, _, name = used.rpartition(".")
        source = _source_of(module, stock)
        is_borrowed = source and name.isupper() and name not in defined_in(ast.parse(source))
        if is_borrowed and name not in private_names(stock):  # Or it is told already.
            yield line, used


def _source_of(module: str, stock: Mapping[str, bytes]) -> bytes | None:
    path = module.replace(".", "/")
    return stock.get(f"{path}.py", stock.get(f"{path}/__init__.py"))


def _is_ours(module: str, stock: Mapping[str, bytes]) -> bool:
    return _source_of(module, stock) is not None


def _is_on(node: ast.expr, ours: set[str]) -> bool:
    """Whether it is like `app.name` or `ui.name`."""
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in ours


def _is_set(node: ast.Attribute) -> bool:
    return isinstance(node.ctx, ast.Store)
