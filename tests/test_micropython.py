"""game/ and lib/ on a real MicroPython: the one named by $MICROPYTHON, or on the PATH."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from install_helpers import put

from workshop.installer.compiler import linked
from workshop.installer.options import Options

PROJECT = Path(__file__).parents[1]
MICROPYTHON = os.environ.get("MICROPYTHON") or shutil.which("micropython")
pytestmark = pytest.mark.skipif(not MICROPYTHON, reason="needs MicroPython; set MICROPYTHON")
HARNESS = "tests/micropython/play.py"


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


@pytest.fixture(scope="module")
def battle_bytes():
    """On 64 bits and without hw/, so not a board's figure. Stale words add to most runs."""
    return min(play("heap", str(size * size))["heap"] for size in range(12))


@pytest.mark.xfail(strict=True, reason="a battle with its scenes takes 133,900 bytes")
def test_a_linked_battle_stays_small(battle_bytes):
    assert battle_bytes <= 114_000


def test_a_linked_battle_grows_no_further(battle_bytes):
    assert battle_bytes <= 134_000


def test_reading_pictures_takes_little_more_heap_than_the_battle():
    # A stale word that looks like an address can keep a dead battle, so the least of three counts.
    runs = [play("peak", seed) for seed in "123"]
    assert min(run["peak"] - run["battle"] for run in runs) <= 7000


def test_idle_frames_allocate_nothing():
    assert play("idle")["idled_at"][-1].startswith("Ⓐfire")


def test_nor_do_they_once_the_code_is_linked(tmp_path):
    files = Options().sources() | {HARNESS: (PROJECT / HARNESS).read_bytes()}
    put(tmp_path, files | linked(files).sources)
    assert play("idle", folder=tmp_path)["idled_at"][-1].startswith("Ⓐfire")


def test_the_heap_does_not_grow_over_50_matches_and_game_switches():
    weights = play("growth", "25")["weights"]
    assert weights[-1] <= weights[0] and max(weights) - min(weights) <= 64
