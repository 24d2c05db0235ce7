"""Which names a child's code takes from ours. The web page runs this too, on MicroPython.

Each reads the files in its own way: see private_names.py, and the page's slips/spellings.ts.
"""

from lib.slips import Slip

if False:  # Only for annotations.
    from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
    from typing import TypedDict

    class Spellings(TypedDict):
        """The names in one file. An owner is the plain name before a dot, if there is one."""

        defined: list[str]
        imports: list[tuple[int, str, str, str]]  # Line, module, name, and what it is called here.
        attributes: list[tuple[int, str, str, bool]]  # Line, owner, name, and whether it is set.
        keywords: list[tuple[int, str, str]]  # Line, owner of what is called, and name.


_PACKAGES = ("game", "hw", "lib")


def private_slips(
    files: "Mapping[str, Spellings]",
    uses: "Mapping[str, Iterable[tuple[int, str]]]",
    libraries: set[str],
    stock: "Collection[str]",
    is_lost: "Callable[[str], bool]",
) -> list[Slip]:
    """`uses` are as imports.py gives them. `libraries` are names that other code may have."""
    theirs = libraries | {name for file in files.values() for name in file["defined"]}
    found = []
    for path, file in files.items():
        if path in stock or path.startswith("game/"):
            taken = [each for each in _taken_by(file, theirs, stock) if is_lost(each[1])]
            # Such as "game.ui.A": a name that is kept, but not by a module that only imports it.
            taken += [
                (line, used)
                for line, used in uses[path]
                if "." in used and is_lost(used) and not is_lost(used.rpartition(".")[2])
            ]
            found += [Slip(path, line, "private_name", name) for line, name in taken]
    return found


def _taken_by(
    file: "Spellings", theirs: set[str], stock: "Collection[str]"
) -> "Iterator[tuple[int, str]]":
    """The names that it takes from other code. `theirs` may be the child's own."""
    ours = {"app"}  # What is reached from one of these is ours, whatever else has that name.
    for line, module, name, alias in file["imports"]:
        if path_of(module, stock):
            if path_of(module + "." + name, stock):
                ours.add(alias)
            elif module not in _PACKAGES:
                yield line, name
    given = {name for _, owner, name, is_set in file["attributes"] if owner in ours and is_set}
    for line, owner, name, _ in file["attributes"]:
        if name not in (given if owner in ours else theirs):
            yield line, name
    for line, owner, name in file["keywords"]:
        if owner in ours:
            yield line, name


def path_of(module: str, stock: "Collection[str]") -> str:
    """Empty, unless the module is ours."""
    stem = module.replace(".", "/")
    found = [path for path in (stem + ".py", stem + "/__init__.py") if path in stock]
    return found[0] if found else ""
