"""Finds the Python that a PC accepts and a board does not.

The web page has no `ast`, so workshop/web/page/slips/dialect.ts finds the same in another tree.
"""

import ast
import builtins
from collections.abc import Iterator

from sim.firmware import board_python


def _public(*owners: object) -> set[str]:
    return {name for owner in owners for name in dir(owner) if name[0] != "_"}


METHODS = _public(*board_python.TYPES) - board_python.METHODS
_OF_THE_PROMPT = {"copyright", "credits", "exit", "license", "quit"}  # Not even every PC has these.
NAMES = _public(builtins) - _OF_THE_PROMPT - board_python.BUILT_INS
STEP = "a step in a slice of text or bytes"


def unsupported(tree: ast.AST) -> Iterator[tuple[int, str]]:
    """Each line that a board would refuse, with what is on it."""
    nodes = list(ast.walk(tree))
    imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    own = imported | {name for node in nodes if (name := _name_given(node))}
    for node in nodes:
        if what := _fault(node) or _lacked_name(node, own, imported):
            yield getattr(node, "lineno", 1), what


def _name_given(node: ast.AST) -> str | None:
    match node:
        case (
            ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name) | ast.Name(name, ast.Store())
        ):
            return name
    return None


def _lacked_name(node: ast.AST, own: set[str], imported: set[str]) -> str | None:
    """A file may have a `title()` or `vars` of its own."""
    match node:
        case ast.Call(ast.Attribute(ast.Name(owner))) if owner in imported:
            return None
        case ast.Call(ast.Attribute(attr=method)) if method in METHODS and method not in own:
            return f".{method}()"
        case ast.Name(name) if name in NAMES and name not in own:
            return name
    return None


def _fault(node: ast.AST) -> str | None:
    match node:
        case ast.Match():
            return "match"
        case ast.TryStar():
            return "except*"
        case ast.FunctionDef(args=arguments) | ast.Lambda(args=arguments) if arguments.posonlyargs:
            return "/ among parameters"
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            unpacking = isinstance(getattr(node, "ctx", None), ast.Store)
            if not unpacking and any(isinstance(item, ast.Starred) for item in items):
                return "* inside brackets"
        case ast.Dict(keys=keys) if None in keys:
            return "** inside braces"
        case ast.With(items=[first, *_]) if first.context_expr.lineno > node.lineno:
            return "with (...) over several lines"
        case ast.FormattedValue(value=value):
            if any(isinstance(inner, ast.JoinedStr) for inner in ast.walk(value)):
                return "an f-string inside an f-string"
        case ast.Slice(step=step) if step is not None:
            return STEP
        case ast.Call(func=ast.Name(id="next"), args=[_, _]):
            return "next() with a default"
        case ast.Call(func=ast.Attribute(attr="from_bytes" | "decode"), keywords=[_, *_]):
            return "keyword arguments here"
    return None
