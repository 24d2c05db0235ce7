"""Every Python name that release 2's manual shows is still there, and takes the same arguments."""

import functools
import importlib.util
import inspect
import pkgutil
import re

import pytest

from game import ui
from lib import bitboard
from playing import Child
from releases import listed


@pytest.fixture
def objects(room):
    child = Child(room).until("hint_start")
    return {"app": child.app, "handheld": child.handheld}


def takes_every_call(new, old):
    """Whether a function with the `new` parameters may be called as one with the `old` was."""
    by_place = [name for name, each in old.items() if each.kind <= each.VAR_POSITIONAL]
    added = [each for name, each in new.items() if name not in old]
    return (
        list(new)[: len(by_place)] == by_place
        and all(name in new and new[name].kind == each.kind for name, each in old.items())
        and all(each.default in (each.empty, new[name].default) for name, each in old.items())
        and all(each.default is not each.empty or str(each).startswith("*") for each in added)
    )


def holds(promise, objects):
    name, rest = re.fullmatch(r"([\w.]+)(.*)", promise).groups()
    root, *attributes = name.split(".")
    try:
        if root in objects:
            found = functools.reduce(getattr, attributes, objects[root])
        else:
            found = pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    if rest.startswith("("):
        old = inspect.signature(eval(f"lambda {rest[1:-1]}: None"))
        return takes_every_call(inspect.signature(found).parameters, old.parameters)
    return rest in ("", f" = {found!r}")


def broken(objects):
    promises = listed("names.txt")
    if not importlib.util.find_spec("unicorn"):  # It comes with the nrf extra.
        promises = [promise for promise in promises if not promise.startswith("sim.nrf.")]
    return [promise for promise in promises if not holds(promise, objects)]


def test_every_name_and_argument_is_still_there(objects):
    assert broken(objects) == []


def test_a_lost_name_or_a_changed_value_would_be_found(objects, monkeypatch):
    monkeypatch.delattr(bitboard, "cell_at")
    monkeypatch.setattr(bitboard, "DOWN", 10)
    assert broken(objects) == ["lib.bitboard.DOWN = 16", "lib.bitboard.cell_at(row, column)"]


@pytest.mark.parametrize(
    ("parameters", "is_kept"),
    [
        ("app, title, items, chosen=0, hint='', **more", True),
        ("app, title, items=(), chosen=0", True),
        ("app, title, items", False),
        ("app, heading, items, chosen=0", False),
        ("app, items, title, chosen=0", False),
        ("app, title, items, chosen", False),
        ("app, title, items, chosen=1", False),
        ("app, title, items, *, chosen=0", False),
        ("app, title, items, hint='', chosen=0", False),
        ("app, title, items, chosen=0, *, hint", False),
    ],
)
def test_a_lost_argument_would_be_found(monkeypatch, parameters, is_kept):
    monkeypatch.setattr(ui, "menu", eval(f"lambda {parameters}: None"))
    assert holds("game.ui.menu(app, title, items, chosen=0)", {}) == is_kept
