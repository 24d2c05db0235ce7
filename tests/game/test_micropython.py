"""game/ and lib/ on a real MicroPython: the one named by $MICROPYTHON, or on the PATH."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from pretend_boards import put
from workshop.installer.compiler import linked
from workshop.installer.options import Options

PROJECT = Path(__file__).parents[2]
MICROPYTHON = os.environ.get("MICROPYTHON") or shutil.which("micropython")
pytestmark = pytest.mark.skipif(not MICROPYTHON, reason="needs MicroPython; set MICROPYTHON")
HARNESS = "tests/micropython/play.py"
# A Pico has 159 KB and must keep 25 free, and its largest battle takes 8 more than a linked one.
# Each KB of its heap is 1,227 bytes here, on 64 bits and without hw/.
MOST_BYTES = (159 - 25 - 8) * 1227


def play(*words, folder=PROJECT):
    command = [MICROPYTHON, folder / HARNESS, *words]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def test_a_whole_linked_match():
    figures = play("match")
    assert sorted(figures["results"]) in (["YOU LOST", "YOU WIN!"], ["A DRAW"] * 2)
    assert figures["checked"] == ["checks out"] * 2


def test_a_match_needs_no_large_gap_in_the_heap():
    assert play("splintered") == {"checked": ["checks out"] * 2, "saved": True}


def test_a_linked_battle_leaves_a_pico_room():
    # A stale word that looks like an address can keep dead code, so the least of several counts.
    assert min(play("heap", str(size * size))["heap"] for size in range(4)) <= MOST_BYTES


def test_so_does_reading_the_pictures():
    assert min(play("peak", seed)["peak"] for seed in "123") <= MOST_BYTES


def test_idle_frames_allocate_nothing():
    assert play("idle")["idled_at"][-1].startswith("Ⓐfire")


def test_nor_do_they_once_the_code_is_linked(tmp_path):
    files = Options().sources() | {HARNESS: (PROJECT / HARNESS).read_bytes()}
    put(tmp_path, files | linked(files).sources)
    assert play("idle", folder=tmp_path)["idled_at"][-1].startswith("Ⓐfire")


def test_the_heap_does_not_grow_over_50_matches_and_game_switches():
    weights = play("growth", "25")["weights"]
    assert weights[-1] <= weights[0] and max(weights) - min(weights) <= 64
