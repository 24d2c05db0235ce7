"""The computer's shots and fleets, and the benches that measure them."""

import argparse
import json
from collections import Counter
from functools import partial
from random import Random
from statistics import fmean

import pytest

from game.naval.computer import EASY, HARD, MEDIUM, choose
from game.naval.hiding import hide
from game.naval.layout import is_legal
from game.naval.rules import HIT, MISS, SUNK, Rules, cells_of
from game.naval.rules.match import Radar
from game.naval.start.house_rules import in_limits
from lib.bitboard import ACROSS, cell_at
from lib.dice import Dice
from sim.grids import PRESETS, fleet_from_rows, rows_of
from sim.refusal import Refusal
from workshop.bench import computer, placement
from workshop.bench.layouts import generate, read_layouts
from workshop.bench.shooting import clear, decide

PAPER, CLASSIC = PRESETS["paper"], PRESETS["classic"]
LEVELS = (EASY, MEDIUM, HARD)
OWN_FLEETS = (
    Rules("every length", "ABCDEFGHIL", (6, 5, 4, 3, 2, 1), False),
    Rules("jumble", "ABCDEFG", (6, 5, 4, 3, 2, 2, 1, 1, 1), True),
    Rules("no water", "ABCDE", (5, 5, 5, 5, 5), True),
    Rules("shoal", "ABCDEFGHIL", (1,) * 12, False),
    Rules("alone", "ABCDE", (1,), False),
)


def mean_shots(fleets, level):
    shooter = partial(decide, level=level, dice=Dice(b"mean"))
    return fmean(len(clear(PAPER, fleet, shooter)) for fleet in fleets)


def generated(kind, count):
    random = Random(1)
    return [generate(PAPER, kind, random) for _ in range(count)]


def choices(radar, level):
    return {radar.rules.cell_name(decide(radar, level, Dice(bytes([n])))) for n in range(30)}


def bench(module, *words):
    parser = argparse.ArgumentParser()
    module.arguments(parser)
    module.run(parser.parse_args(words))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [*PRESETS.values(), *OWN_FLEETS], ids=lambda rules: rules.name)
def test_every_level_hides_and_clears_every_fleet(rules, level):
    assert in_limits(rules)
    dice = Dice(b"any")
    for _ in range(2):
        fleet = hide(rules, level, dice)
        assert is_legal(rules, fleet)
        shots = clear(rules, fleet, partial(decide, level=level, dice=dice))
        assert len(set(shots)) == len(shots)
        assert set(shots) >= {cell for ship in fleet for cell in cells_of(ship)}


@pytest.mark.parametrize("level", LEVELS)
def test_a_fleet_that_cannot_fit_is_refused(level):
    assert hide(Rules("", "ABCDE", (5, 5, 5, 5), False), level, Dice(b"")) is None


@pytest.mark.parametrize("level", LEVELS)
def test_a_radar_that_no_fleet_explains_still_gets_an_unmarked_cell(level):
    radar = Radar(PAPER)
    for cell in [cell_at(row, column) for row in range(10) for column in range(10)][:-1]:
        radar.record(cell, MISS if cell % 5 else HIT)
    assert choices(radar, level) == {"L10"}


def test_medium_fires_beside_a_wound_and_hard_in_line_with_two():
    radar = Radar(PAPER)
    radar.record(cell_at(0, 0), HIT)
    assert choices(radar, MEDIUM) == choices(radar, HARD) == {"B1", "A2"}
    radar.record(cell_at(0, 1), HIT)
    assert choices(radar, HARD) == {"C1"}


def test_a_wound_beside_a_wreck_is_not_forgotten_where_ships_touch():
    radar = Radar(CLASSIC)
    radar.record(cell_at(0, 0), HIT)
    radar.record(cell_at(0, 1), HIT)
    radar.record(cell_at(0, 2), SUNK, (cell_at(0, 1), 2, ACROSS))
    assert choices(radar, MEDIUM) == {"A2"}
    assert choices(radar, HARD) == {"A2", "A3"}  # Every ship left would cover both.


def test_hard_thinks_in_slices_and_leaves_the_radar_alone():
    radar = Radar(PAPER)
    assert 20 < len(list(choose(radar, HARD, Dice(b"")))) < 80
    assert not any(radar.marked.rows) and radar.afloat == list(PAPER.lengths)


def test_easy_and_medium_meet_their_targets():
    fleets = generated("uniform", 100)
    assert 70 <= mean_shots(fleets, EASY) <= 80
    assert 60 <= mean_shots(fleets, MEDIUM) <= 64


@pytest.mark.parametrize(("kind", "target"), [("edges", 59), ("packed", 61.5)])
def test_hard_is_not_fooled_by_clever_layouts(kind, target):
    assert mean_shots(generated(kind, 50), HARD) <= target


def test_hard_beats_plain_counting_on_fleets_along_the_edges():
    fleets = generated("edges", 20)
    counter = partial(placement.count_placements, dice=Dice(b""))
    assert mean_shots(fleets, HARD) + 5 < fmean(len(clear(PAPER, f, counter)) for f in fleets)


def test_hard_hides_well_and_never_the_same_way():
    dice = Dice(b"hide")
    fleets = [hide(PAPER, HARD, dice) for _ in range(300)]
    counter = partial(placement.count_placements, dice=dice)
    assert fmean(len(clear(PAPER, fleet, counter)) for fleet in fleets[:60]) >= 64
    assert len({frozenset(fleet) for fleet in fleets}) == len(fleets)
    occupied = Counter(cell for fleet in fleets for ship in fleet for cell in cells_of(ship))
    assert max(occupied.values()) < len(fleets) * 2 / 3


def test_uniform_layouts_are_equally_likely():
    # The long ship leaves the submarine 15 cells from an edge and 10 from elsewhere, so it starts
    # at A1 in 15 layouts of 60. Placing one ship after the other would give 1 in 5.
    rules, random = Rules("", "ABCDE", (5, 1), False), Random(2)
    firsts = [generate(rules, "uniform", random)[0][0] for _ in range(4000)]
    assert firsts.count(cell_at(0, 0)) / len(firsts) == pytest.approx(15 / 60, abs=0.02)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_bench_clears_each_layout_in_a_file(tmp_path, capsys, encoding):
    fleets = generated("edges", 2)
    lines = ["".join(rows_of(PAPER, fleets[0])), "", " ".join(rows_of(PAPER, fleets[1]))]
    path = tmp_path / "layouts.txt"
    path.write_bytes("\r\n".join(lines).encode(encoding))
    bench(computer, "--layouts", str(path), "--json")
    games = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for fleet, game in zip(fleets, games, strict=True):
        assert set(game["shots"]) >= {PAPER.cell_name(c) for s in fleet for c in cells_of(s)}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("\n", "no layouts"),
        ("\n" + "." * 99, "line 2: .* not 99"),
        ("x" * 100, "line 1: .* not 'x'"),
        ("\n\n" + "." * 100, "line 3: ships are missing"),
    ],
)
def test_a_bad_layout_is_refused_by_its_line(tmp_path, text, reason):
    path = tmp_path / "layouts.txt"
    path.write_text(text)
    with pytest.raises(Refusal, match=reason):
        read_layouts(PAPER, path)


def test_the_placement_bench_prints_legal_fleets_that_follow_the_seed(capsys):
    def fleets(seed):
        bench(placement, "--games", "3", "--seed", seed, "--json")
        lines = capsys.readouterr().out.splitlines()
        return [fleet_from_rows(PAPER, json.loads(line)["fleet"]) for line in lines]

    assert len(fleets("1")) == 3
    assert fleets("1") == fleets("1") != fleets("2")
