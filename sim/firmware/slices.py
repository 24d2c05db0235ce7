"""A board takes a step in a slice of a list, but not of a text, bytes or a tuple.

Only running the code tells which it is, so each such slice is made to ask.
"""

import ast
from array import array
from typing import Any

GUARD = "__stepped__"
_WITHOUT_STEPS = (str, bytes, bytearray, memoryview, array, tuple)


def guard_slices(tree: ast.AST) -> None:
    """Turn `a[::2]` into `__stepped__(a)[::2]`."""
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(value=value, slice=ast.Slice(step=ast.expr())):
                guard = ast.copy_location(ast.Name(GUARD, ast.Load()), value)
                node.value = ast.copy_location(ast.Call(guard, [value], []), value)


class Stepped:
    def __init__(self, whole: Any) -> None:
        self._whole = whole

    def __getitem__(self, part: slice) -> Any:
        self._refuse(_WITHOUT_STEPS, part)
        return self._whole[part]

    def __setitem__(self, part: slice, values: Any) -> None:
        self._refuse((*_WITHOUT_STEPS, list), part)
        self._whole[part] = values

    def __delitem__(self, part: slice) -> None:
        self._refuse((*_WITHOUT_STEPS, list), part)
        del self._whole[part]

    def _refuse(self, kinds: tuple[type, ...], part: slice) -> None:
        if isinstance(self._whole, kinds) and part.step not in (None, 1):
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
