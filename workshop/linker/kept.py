"""The names that must keep their spelling."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from workshop.linker import firmware
from workshop.linker.names import names_in, nodes_in

PUBLIC = Path(__file__).with_name("public_names.txt")
_WORD = re.compile(r"[A-Za-z_]\w*")


def public_names() -> set[str]:
    """Those that the manual offers to a child's program."""
    return set(PUBLIC.read_text(encoding="utf-8").partition("\n")[2].split())


def names(linked: dict[str, ast.Module], unlinked: dict[str, ast.Module]) -> set[str]:
    trees = linked | unlinked
    modules = {word for tree in trees.values() for word in _modules_in(tree)}
    kept = public_names() | firmware.all_names() | modules
    kept.update(word for path in trees for word in _WORD.findall(path))
    kept.update(name for tree in unlinked.values() for name in names_in(tree))
    kept.update(name for tree in linked.values() for name in _spelt_out_in(tree))
    return kept


def _modules_in(tree: ast.Module) -> Iterator[str]:
    for node in nodes_in(tree):
        if isinstance(node, ast.Import):
            yield from (word for alias in node.names for word in alias.name.split("."))
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module or "").split(".")


def _spelt_out_in(tree: ast.Module) -> Iterator[str]:
    for node in nodes_in(tree):
        match node:
            case ast.Constant(value=str(text)):  # It may be for getattr(), also after lower().
                yield from _WORD.findall(text + " " + text.lower())
            case ast.ClassDef(name=name) if name.endswith("Error"):  # The error screen shows it.
                yield name
            case ast.alias(name="*"):
                yield from names_in(tree)
    yield from (name for name in names_in(tree) if name.startswith("__"))
