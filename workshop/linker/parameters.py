"""Respells the parameters that no call names. A .mpy file would spell out every one."""

import ast
from collections.abc import Iterator

from workshop.linker.names import names_in, nodes_in

# The .mpy format has a number for each of these, and firmware has them in ROM.
_IN_ONE_BYTE = """
    EOFError LookupError ArithmeticError OverflowError SystemExit GeneratorExit KeyboardInterrupt
    NotImplementedError IndentationError ZeroDivisionError
"""


def shorten(trees: dict[str, ast.Module], beside: dict[str, ast.Module], public: set[str]) -> None:
    """A child may name any parameter of a `public` function or class."""
    named = {"self"}.union(*map(_keywords_in, (trees | beside).values()))
    for tree in trees.values():
        for function in _private_functions(tree, public):
            _shorten_in(function, named)


def _keywords_in(tree: ast.Module) -> set[str]:
    """Where a call has `**`, any string may be one."""
    nodes = list(nodes_in(tree))
    keywords = [node.arg for node in nodes if isinstance(node, ast.keyword)]
    if None in keywords:
        keywords += [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
    return set(filter(None, keywords))


def _private_functions(tree: ast.Module, public: set[str]) -> Iterator[ast.FunctionDef]:
    for line in tree.body:
        for node in line.body if isinstance(line, ast.ClassDef) else [line]:
            if isinstance(node, ast.FunctionDef):
                called = line if node.name == "__init__" else node
                if getattr(called, "name", "") not in public:
                    yield node


def _shorten_in(function: ast.FunctionDef, named: set[str]) -> None:
    nodes = [node for line in function.body for node in nodes_in(line)]
    # In these, a parameter's name may stand for something else.
    others = (ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.ExceptHandler, ast.alias)
    doubtful = {name for node in nodes if isinstance(node, others) for name in names_in(node)}
    used = set(names_in(function))
    free = (name for name in _IN_ONE_BYTE.split() if name not in used | named)
    spelling = {}
    for parameter in function.args.args:
        if parameter.arg not in named and parameter.arg not in doubtful:
            spelling[parameter.arg] = next(free, parameter.arg)
            parameter.arg = spelling[parameter.arg]
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = spelling.get(node.id, node.id)
