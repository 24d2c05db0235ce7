"""Finds the Python that a PC accepts and a board does not.

The web page has no `ast`, so sim/web/page/slips/dialect.ts finds the same in another tree.
"""

import ast
from collections.abc import Iterator

METHODS = {
    *("ljust", "rjust", "zfill", "title", "capitalize", "isalnum", "casefold", "swapcase"),
    *("removeprefix", "removesuffix", "translate", "expandtabs", "bit_count"),
}
NAMES = {"FileNotFoundError", "UnicodeDecodeError", "PermissionError", "ModuleNotFoundError"}


def unsupported(tree: ast.AST) -> Iterator[tuple[int, str]]:
    """Each line that a board would refuse, with what is on it."""
    for node in ast.walk(tree):
        if what := _fault(node):
            yield getattr(node, "lineno", 1), what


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
            return "a step in a slice of text or bytes"
        case ast.Call(func=ast.Name(id="next"), args=[_, _]):
            return "next() with a default"
        case ast.Call(func=ast.Attribute(attr=method)) if method in METHODS:
            return f".{method}()"
        case ast.Call(func=ast.Attribute(attr="from_bytes" | "decode"), keywords=[_, *_]):
            return "keyword arguments here"
        case ast.Name(id=name) if name in NAMES:
            return name
    return None
