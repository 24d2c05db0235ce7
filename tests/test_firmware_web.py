"""The web page's warnings, against CircuitPython in an emulated Pico: see docs/emulators.md."""

import pytest

from sim.pico.emulator import Emulator, missing
from sim.web.for_checks import assets

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())

PROGRAM = """
found = []
for name in {names}:
    module, _, part = name.partition(".")
    try:
        getattr(__import__(module), part or "__name__")
        found.append(name)
    except (ImportError, AttributeError):
        pass
print("found", found)
"""


def test_a_board_lacks_all_that_the_page_warns_of(tmp_path):
    names = [*assets()["checks.json"]["pageOnly"], "time.sleep"]
    (tmp_path / "code.py").write_text(PROGRAM.format(names=names))
    with Emulator(tmp_path) as emulator:
        emulator.run(4000)
        assert "found ['time.sleep']" in emulator.picos[0].console()
