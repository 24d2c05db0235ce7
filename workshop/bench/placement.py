"""Show the fleets that the computer would hide, or how hard they are to find."""

import argparse
import json
from collections import Counter
from functools import partial

from tqdm import tqdm

from game.naval.computer import HARD
from game.naval.hiding import hide
from game.naval.rules import cells_of
from game.naval.rules.match import Radar
from lib.bitboard import cell_at
from lib.dice import Dice
from sim.grids import playable, rows_of
from sim.refusal import Refusal
from workshop.bench.layouts import bits, placements
from workshop.bench.shooting import (
    DEFAULT_GAMES,
    LEVELS,
    clear,
    common_arguments,
    decide,
    mean_shots,
)


def arguments(parser: argparse.ArgumentParser) -> None:
    common_arguments(parser)


def run(args: argparse.Namespace) -> None:
    rules, level = playable(args.rules), LEVELS.index(args.level)
    games = args.games or DEFAULT_GAMES
    dice = Dice(f"shoot {args.seed}".encode())
    shooters = {
        "counting placements": partial(count_placements, dice=dice),
        "counting, each length once": partial(count_placements, dice=dice, per_ship=False),
        "counting, first of any tie": partial(count_placements, dice=None),
        "the hard computer": partial(decide, level=HARD, dice=dice),
    }
    counts: dict[str, list[int]] = {name: [] for name in shooters}
    occupied: Counter[int] = Counter()
    distinct = set()
    for game in tqdm(range(games), unit="fleet"):
        fleet = hide(rules, level, Dice(f"hide {args.seed} {game}".encode()))
        if fleet is None:
            raise Refusal(f"the {rules.name} fleet does not fit on its grid")
        if args.json:
            print(json.dumps({"fleet": rows_of(rules, fleet)}))
            continue
        distinct.add(frozenset(fleet))
        occupied.update(cell for ship in fleet for cell in cells_of(ship))
        for name, shooter in shooters.items():
            counts[name].append(len(clear(rules, fleet, shooter)))
    if not args.json:
        cell, times = occupied.most_common(1)[0]
        print(f"{args.level}, {games} fleets, {len(distinct)} distinct")
        print(f"most occupied cell: {rules.cell_name(cell)}, in {times / games:.1%} of fleets")
        for name, shots in counts.items():
            print(f"{name}: {mean_shots(shots)}")


def count_placements(radar: Radar, dice: Dice | None, per_ship: bool = True) -> int:
    """The usual bot, as a yardstick: it fires where most placements of the ships afloat pass."""
    rules = radar.rules
    marked = bits(radar.marked.rows)
    wounds = bits(radar.hits.rows) - sum(1 << c for ship in radar.wrecks for c in cells_of(ship))
    counts = [0] * cell_at(rules.size, 0)
    for length, ships in Counter(radar.afloat).items():
        for ship, body, claim in placements(rules, length):
            if body & marked & ~wounds or claim & ~body & wounds or wounds and not body & wounds:
                continue
            weight = (ships if per_ship else 1) * 8 ** (body & wounds).bit_count()
            for cell in cells_of(ship):
                counts[cell] += weight
    unknown = [c for c in range(len(counts)) if rules.on_grid(c) and not marked >> c & 1]
    most = max(counts[cell] for cell in unknown)
    ties = [cell for cell in unknown if counts[cell] == most]
    return ties[dice.below(len(ties)) if dice else 0]
