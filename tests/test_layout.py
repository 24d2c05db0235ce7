"""The rules that device code keeps: which way imports point, and what boards lack."""

import ast

import pytest

from sim.firmware.dialect import unsupported
from workshop.payload import game_files

SOURCES = {name: path for name, path in game_files().items() if name.endswith(".py")}
PURE = {
    "__future__",
    "array",
    "binascii",
    "gc",
    "collections",
    "hashlib",
    "json",
    "os",
    "struct",
    "sys",
}
OURS = {"game", "hw", "lib", "sim", "workshop"}


def imported_by(source):
    """The top-level packages imported at run time, or named to the loader."""
    found = set()
    nodes = [ast.parse(source)]
    while nodes:
        node = nodes.pop()
        match node:
            case ast.If(test=ast.Constant(value=False)):
                continue
            case ast.Import(names=names):
                found |= {alias.name for alias in names}
            case ast.ImportFrom(module=module):
                found.add(module)
            case ast.Call(
                func=ast.Name(id="load" | "borrow") | ast.Attribute(attr="visit"),
                args=[ast.Constant(value=name), *_],
            ):
                found.add(name)
        nodes += ast.iter_child_nodes(node)
    return found


@pytest.mark.parametrize("name", SOURCES)
def test_device_code(name):
    source = SOURCES[name].read_text(encoding="utf-8")
    modules = imported_by(source)
    packages = {module.partition(".")[0] for module in modules}
    layer = name.partition("/")[0]
    if layer in ("lib", "game"):
        assert packages <= PURE | {"lib", layer}
    else:
        assert packages & OURS <= (
            {"hw", "lib"} if layer in ("hw", "safemode.py") else {"hw", "game"}
        )
    assert not packages & {"typing", "dataclasses", "enum"}
    for game in {"game.naval", "game.solar"} - {name.rpartition("/")[0].replace("/", ".")}:
        assert not [module for module in modules if module.startswith(game)]
    assert list(unsupported(ast.parse(source))) == []
    assert len(source.encode()) <= 10_000


@pytest.mark.parametrize(
    "source",
    [
        "match x:\n case 1: pass",
        "def f(a, /): pass",
        "[*a]",
        "{**a}",
        "with (\n a as b,\n): pass",
        "f'{f\"{a}\"}'",
        "a[::2]",
        "next(a, None)",
        "a.zfill(2)",
        "a.bit_count()",
        "FileNotFoundError",
        "int.from_bytes(a, 'big', signed=True)",
    ],
)
def test_what_boards_lack_is_found(source):
    assert list(unsupported(ast.parse(source)))
