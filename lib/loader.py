"""Brings a module into RAM for as long as it is needed."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> Any:
    if name not in sys.modules:
        gc.collect()  # Compiling needs room, and loose garbage would splinter the heap.
        __import__(name)
    return sys.modules[name]


def unload(*names: str) -> None:
    """Forget modules, or whole packages. Their RAM is freed once nothing else uses them."""
    for name in names:
        for loaded in list(sys.modules):
            if loaded == name or loaded.startswith(name + "."):
                del sys.modules[loaded]
        package, _, last = name.rpartition(".")
        if hasattr(sys.modules.get(package), last):
            delattr(sys.modules[package], last)
