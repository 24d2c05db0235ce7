"""What a file takes from other modules. workshop/web/page/slips/imports.ts finds the same."""

import ast
import re
from collections.abc import Iterator

from workshop.checker.policy import CAUGHT, CONDITIONS


def uses_in(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Each line that asks for a module, such as "random", or for a part, like "random.shuffle"."""
    nodes = list(_unguarded(tree))
    meanings = {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                wanted = start + alias.name
                name = alias.asname or alias.name.partition(".")[0]
                meanings[name] = wanted if start or alias.asname else name
                yield from {(node.lineno, wanted.partition(".")[0]), (node.lineno, wanted)}
    variables = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)} | {
        node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(name), part) if name in meanings.keys() - variables:
                yield node.lineno, f"{meanings[name]}.{part}"


def _unguarded(tree: ast.Module) -> Iterator[ast.AST]:
    """Without the parts whose author has thought of boards, and those that they never work out."""
    nodes: list[ast.AST] = [tree]
    for node in nodes:
        match node:
            case ast.If(test) if re.search(CONDITIONS, ast.unparse(test)):
                continue
            case ast.Try(handlers=handlers) if any(
                not each.type or re.search(CAUGHT, ast.unparse(each.type)) for each in handlers
            ):
                continue
        yield node
        hints = getattr(node, "annotation", None), getattr(node, "returns", None)
        nodes += [child for child in ast.iter_child_nodes(node) if child not in hints]
