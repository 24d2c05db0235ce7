"""`battaglia fleet`: is a typed fleet legal?"""

import argparse
from pathlib import Path

from sim.grids import PRESETS, fleet_from_rows, labelled, playable
from sim.refusal import Refusal
from workshop.fleet_grid.typed import rows_from_text
from workshop.textfile import read_text, text_encoding

LIMIT_BYTES = 64 * 1024


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a grid such as rows of # and . (up to 64 KB)")
    parser.add_argument("--rules", choices=PRESETS, default="paper")
    parser.add_argument("--encoding", type=text_encoding, metavar="NAME", help="default: detected")


def run(args: argparse.Namespace) -> None:
    rules = playable(args.rules)
    text = read_text(args.file, LIMIT_BYTES, args.encoding)
    try:
        rows = rows_from_text(text, rules.size)
        fleet_from_rows(rules, rows)
    except Refusal as refusal:
        raise Refusal(f"{args.file}: {refusal}") from refusal
    print("The fleet is legal.", *labelled(rules, rows), sep="\n")
