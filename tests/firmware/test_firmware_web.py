"""What `check` and the web page hold that boards have, against an emulated Pico."""

import json

import pytest

from sim.firmware.board_python import BUILT_INS, METHODS, STANDARD_MODULES, TYPES
from sim.pico.emulator import Emulator, missing

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())

PROGRAM = """
import json
def names(*owners):
    return [name for owner in owners for name in dir(owner) if name[0] != "_"]
found = {{module: names(__import__(module)) for module in {modules}}}
print("found", json.dumps([found, names(__import__("builtins")), names({types})]))
"""


def test_a_board_has_just_those_names(tmp_path):
    types = ", ".join(each.__name__ for each in TYPES)
    (tmp_path / "code.py").write_text(PROGRAM.format(modules=list(STANDARD_MODULES), types=types))
    with Emulator(tmp_path) as emulator:
        emulator.run(4000)
        printed = emulator.picos[0].console().partition("found ")[2].splitlines()[0]
    modules, built_ins, methods = json.loads(printed)
    assert {module: set(names) for module, names in modules.items()} == STANDARD_MODULES
    assert (set(built_ins), set(methods)) == (BUILT_INS, METHODS)
