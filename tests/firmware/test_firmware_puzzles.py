"""Puzzles on real CircuitPython, in an emulated Pico. Slow: see docs/emulators.md."""

import pytest

from sim.pico.emulator import missing
from workshop.bench.drives import MOST_PICO_HEAP_BYTES, PICO_HEAP_KB
from workshop.bench.puzzle_board import measure

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())

# At each level, making this one runs the most lines of Python.
SLOWEST = (109, 326, 620)


@pytest.mark.parametrize("level", range(3))
def test_the_slowest_is_soon_ready_and_plays_to_its_end(level):
    figures = measure(level, SLOWEST[level], PICO_HEAP_KB)
    print(figures)
    assert figures["heap"] - figures["heap_after"] > 4000  # The solved puzzle has been let go.
    assert figures["heap"] <= MOST_PICO_HEAP_BYTES
    assert figures["ready_ms"] <= 3000 and figures["still_ms"] <= 400
    assert figures["idle_bytes"] == 0 and figures["erases"] <= 1
