"""Links the whole game before it is precompiled, so that the source need not be sparing.

Firmware keeps every name that it has met in the heap, for good. Linking writes whole numbers in
place of their names, and gives the other names spellings that cost less. The result is still
Python, which the simulator can play. docs/inside/memory.md has the reasons and the figures.
"""

from dataclasses import dataclass

from workshop.linker import kept, numbers, renaming, trimming


@dataclass(frozen=True)
class Linked:
    sources: dict[str, bytes]  # By path.
    spellings: dict[str, dict[str, str]]  # For each path, what each of its names has become.


def link(sources: dict[str, bytes], unlinked: dict[str, bytes]) -> Linked:
    """`unlinked` modules run beside the others as they are. Raises SyntaxError."""
    trees = {path: trimming.parsed(source, path) for path, source in sources.items()}
    beside = {path: trimming.parsed(source, path) for path, source in unlinked.items()}
    fixed = kept.names(trees, beside)
    numbers.write_in_place(trees, fixed)
    spellings = renaming.rename(trees, fixed)
    return Linked({path: trimming.written(tree, path) for path, tree in trees.items()}, spellings)
