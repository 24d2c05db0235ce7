"""Puzzles on real CircuitPython, in an emulated Pico. Slow: see docs/emulators.md."""

import pytest

from sim.pico.emulator import missing
from workshop.bench.puzzle_board import measure

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())

# At each level, making this one runs the most lines of Python.
SLOWEST = (109, 326, 620)


@pytest.mark.parametrize(("level", "heap_kb"), [(0, 0), (1, 0), (2, 0), (2, 112)])
def test_the_slowest_is_soon_ready_and_plays_to_its_end(level, heap_kb):
    figures = measure(level, SLOWEST[level], heap_kb)
    print(figures)
    assert figures["heap"] - figures["heap_after"] > 4000  # The solved puzzle has been let go.
    assert figures["ready_ms"] <= 3000 and figures["still_ms"] <= 400
    assert figures["idle_bytes"] == 0 and figures["erases"] <= 1
