"""Stops an endless loop at its line. page/slips/loops.ts makes each edited loop ask first."""

import builtins
import gc
from time import ticks_ms  # type: ignore[attr-defined]

from micropython import stack_use  # type: ignore[attr-defined]

if False:  # Only for annotations.
    from collections.abc import Iterable, Iterator

    # How deep in the stack, how far indented, the file, the line, and the name of its slip.
    Loop = tuple[int, int, str, int, str]

_PATIENCE_MS = 1000
_WATCH_MS = 500  # After that, to see which loops are still turning.
_WEIGH_MS = 20
_FIXED = (range, tuple, str, bytes)
_FEW_TURNS = 256
_MOST_HEAP_BYTES = 64_000_000  # Nothing is collected until the page's call returns.


class _Endless(BaseException):
    """No `except Exception` catches it."""


class Watch:
    """`with Watch():` ends in a Slip if a loop ran on, even one whose error was caught."""

    def __enter__(self) -> None:
        global _watch
        _watch = self
        self._first_ms: int | None = None
        self._weighed_ms = 0
        self._doubt_ms: int | None = None
        self._turning: set[Loop] = set()
        self._endless: tuple[str, int, str] | None = None

    def __exit__(self, kind: object, error: object, where: object) -> None:
        global _watch
        _watch = None
        if self._endless:
            from lib.slips import Slip

            raise Slip(*self._endless)

    def turn(self, loop: "Loop") -> None:
        if self._endless:
            raise _Endless
        now_ms = ticks_ms()
        if self._first_ms is None:
            self._first_ms = self._weighed_ms = now_ms
        heavy = False
        if now_ms - self._weighed_ms > _WEIGH_MS:
            heavy = gc.mem_alloc() > _MOST_HEAP_BYTES  # type: ignore[attr-defined]
            self._weighed_ms = ticks_ms()
        if self._doubt_ms is None:
            if not heavy and now_ms - self._first_ms < _PATIENCE_MS:
                return
            # Counted from now, so that a laptop's sleep is not taken for a loop.
            self._doubt_ms = now_ms
        self._turning.add(loop)
        if now_ms - self._doubt_ms > (_WEIGH_MS if heavy else _WATCH_MS):
            self._endless = min(self._turning)[2:]  # The outermost. Those inside it do end.
            raise _Endless


_watch: Watch | None = None


def _may_turn(depth: int, indent: int, path: str, line: int) -> bool:
    """Before the condition of a `while`."""
    if _watch:
        _watch.turn((depth, indent, path, line, "computer_endless"))
    return True


def _each_turn(
    depth: int, indent: int, path: str, line: int, items: "Iterable[object]"
) -> "Iterable[object]":
    """Around the items of a `for`. Watching is slow, and most have a few that cannot grow."""
    if type(items) in _FIXED and len(items) <= _FEW_TURNS:  # type: ignore[arg-type]
        return items
    return _watched(items, (depth, indent, path, line, "too_many_turns"))


def _watched(items: "Iterable[object]", loop: "Loop") -> "Iterator[object]":
    for item in items:
        if _watch:
            _watch.turn(loop)
        yield item


builtins.__depth__ = stack_use  # type: ignore[attr-defined]
builtins.__may_turn__ = _may_turn  # type: ignore[attr-defined]
builtins.__each_turn__ = _each_turn  # type: ignore[attr-defined]
