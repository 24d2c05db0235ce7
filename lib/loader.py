"""Brings a module into RAM for as long as it is needed."""

from __future__ import annotations

import gc
import sys

if False:  # Only for annotations.
    from typing import Any


def load(name: str) -> Any:
    if name not in sys.modules:
        gc.collect()  # Compiling needs room, and loose garbage would splinter the heap.
        __import__(name)
    return sys.modules[name]


def borrow(name: str) -> Any:
    """A module that stays in RAM only while the caller holds on to it, or to something it made."""
    before = loaded()
    module = load(name)
    unload_since(before)
    return module


def loaded() -> tuple[str, ...]:
    return tuple(sys.modules)


def unload_since(before: tuple[str, ...]) -> None:
    for name in loaded():
        if name not in before:
            unload(name)


def unload(name: str) -> None:
    """Forget a module. Its RAM is freed once nothing else uses it."""
    if sys.modules.pop(name, None):
        package, _, last = name.rpartition(".")
        if hasattr(sys.modules.get(package), last):
            delattr(sys.modules[package], last)
