"""What runs every frame allocates nothing, tried on a real MicroPython with its heap locked."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

MICROPYTHON = os.environ.get("MICROPYTHON") or shutil.which("micropython")
pytestmark = pytest.mark.skipif(not MICROPYTHON, reason="needs MicroPython; set MICROPYTHON")

PROGRAM = """
import micropython, sys

class Future:
    annotations = None

sys.modules["__future__"] = Future
sys.path.insert(0, "")
{setup}
micropython.heap_lock()
try:
    {work}
finally:
    micropython.heap_unlock()
"""

STORE = """
from lib.log import Log
from lib.store_reader import open_store

store = open_store(bytearray(8192), {appends})
store.note(1, b"it")
store.begin(b"match", (Log(), Log()))
for move in range({moves}):
    store.logs[move % 2].say(bytes(99))
    store.keep()
assert store.full == {full}
"""


def errors_of(setup, work):
    command = [MICROPYTHON, "-c", PROGRAM.format(setup=setup, work=work)]
    done = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8", timeout=60
    )
    return done.stdout + done.stderr


@pytest.mark.parametrize("appends", [True, False])
@pytest.mark.parametrize("full", [False, True])
def test_keeping_nothing_new(appends, full):
    setup = STORE.format(appends=appends, moves=50 if full else 5, full=full)
    assert errors_of(setup, "store.keep(); store.keep_ours()") == ""


def test_rolling_the_dice():
    setup = "from lib.dice import Dice; dice = Dice(b'')"
    assert errors_of(setup, "dice.below(6); dice.below(32362); dice.below(100000)") == ""


def test_an_allocation_would_be_found():
    setup = STORE.format(appends=True, moves=5, full=False) + "store.logs[0].say(b'new')"
    assert "MemoryError" in errors_of(setup, "store.keep()")
