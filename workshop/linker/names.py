"""Where names stand in a module's tree."""

import ast
from collections.abc import Iterator

_FIELDS: dict[type[ast.AST], tuple[str, ...]] = {
    ast.Name: ("id",),
    ast.Attribute: ("attr",),
    ast.FunctionDef: ("name",),
    ast.AsyncFunctionDef: ("name",),
    ast.ClassDef: ("name",),
    ast.ExceptHandler: ("name",),
    ast.arg: ("arg",),
    ast.keyword: ("arg",),
    ast.alias: ("name", "asname"),
}
_LEAVES = {ast.Name, ast.Constant}  # Half of all nodes.


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def nodes_in(tree: ast.AST) -> list[ast.AST]:
    """As ast.walk() gives them, in a fraction of the time. Linking is mostly this."""
    nodes = [tree]
    for node in nodes:
        if type(node) in _LEAVES:
            continue
        for field in node._fields:
            child = getattr(node, field, None)
            if type(child) is list:
                nodes += [each for each in child if isinstance(each, ast.AST)]
            elif field != "ctx" and isinstance(child, ast.AST):
                nodes.append(child)
    return nodes


def names_in(tree: ast.AST) -> Iterator[str]:
    for node in nodes_in(tree):
        for field in _FIELDS.get(type(node), ()):
            if name := getattr(node, field):
                yield name


def respell(tree: ast.AST, spelling: dict[str, str]) -> None:
    for node in nodes_in(tree):
        for field in _FIELDS.get(type(node), ()):
            if name := getattr(node, field):
                setattr(node, field, spelling.get(name, name))
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [spelling.get(name, name) for name in node.names]


def bound_in(tree: ast.AST) -> Iterator[str]:
    """A name for each time that a variable is given a value or deleted, in any scope."""
    for node in nodes_in(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.arg(arg=name):
                yield name
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.ExceptHandler():
                yield node.name or ""
            case ast.alias():
                yield node.asname or node.name


def members_in(tree: ast.AST) -> Iterator[str]:
    """The methods and fields that it gives to objects."""
    for node in nodes_in(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr
        elif isinstance(node, ast.ClassDef):
            for line in node.body:
                yield from [line.name] if isinstance(line, ast.FunctionDef) else bound_in(line)


def defined_in(tree: ast.AST) -> set[str]:
    """The names that this module makes itself. It only borrows those that it imports."""
    borrowed = {node.name for node in nodes_in(tree) if isinstance(node, ast.alias)}
    return set(bound_in(tree)) - borrowed | set(members_in(tree))


def outward_in(tree: ast.AST) -> Iterator[str]:
    """The names that another module may have to spell in the same way."""
    yield from members_in(tree)
    for node in nodes_in(tree):
        match node:
            case ast.Attribute(attr=name) | ast.keyword(arg=str(name)) | ast.alias(name=name):
                yield name
