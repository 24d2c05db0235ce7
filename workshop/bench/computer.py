"""Let the computer clear fleets, and count its shots."""

import argparse
import json
from functools import partial
from pathlib import Path
from random import Random

from tqdm import tqdm

from lib.dice import Dice
from sim.grids import playable
from workshop.bench.layouts import KINDS, LIMIT_BYTES, generate, read_layouts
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
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--layouts",
        type=Path,
        metavar="FILE",
        help=f"one layout per line, as 100 of # and . (up to {LIMIT_BYTES // 10**6} MB)",
    )
    source.add_argument("--kind", choices=KINDS, help="generate layouts (default: uniform)")


def run(args: argparse.Namespace) -> None:
    rules, level = playable(args.rules), LEVELS.index(args.level)
    fleets = read_layouts(rules, args.layouts)[: args.games] if args.layouts else []
    kind, random = args.kind or "uniform", Random(args.seed)
    counts = []
    for game in tqdm(range(len(fleets) or args.games or DEFAULT_GAMES), unit="game"):
        fleet = fleets[game] if fleets else generate(rules, kind, random)
        dice = Dice(f"shoot {args.seed} {game}".encode())
        shots = clear(rules, fleet, partial(decide, level=level, dice=dice))
        counts.append(len(shots))
        if args.json:
            print(json.dumps({"shots": [rules.cell_name(cell) for cell in shots]}))
    if not args.json:
        print(f"{args.level}, {len(counts)} layouts ({args.layouts or kind}): {mean_shots(counts)}")
