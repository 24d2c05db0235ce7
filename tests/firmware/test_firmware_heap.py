"""The collector of real CircuitPython can read past a piece of its heap. See hw/heap.py."""

import pytest

from sim.pico.emulator import Emulator, missing
from workshop.bench.drives import make_drive

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())

# Each new piece takes room for its tables, so the whole shrinks.
PROGRAM = """
import gc
from hw import heap
{}
before = gc.mem_free() + gc.mem_alloc()
held = [bytes(1000) for _ in range(130)]
print("lost", before - gc.mem_free() - gc.mem_alloc() > 1000)
"""


@pytest.mark.parametrize(("line", "grows"), [("heap.take()", False), ("", True)])
def test_the_heap_needs_no_new_piece_once_it_is_taken(tmp_path, line, grows):
    drive = make_drive(tmp_path / "CIRCUITPY")
    (drive / "code.py").write_text(PROGRAM.format(line))
    with Emulator(drive) as emulator:
        emulator.run(3500)
        assert f"lost {grows}" in emulator.picos[0].console()
