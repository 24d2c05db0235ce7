"""`battaglia bench`: the measurements behind the figures in docs/."""

import argparse

from workshop.bench import admiral, board, computer, placement, puzzles, solar, voyage, web


def arguments(parser: argparse.ArgumentParser) -> None:
    benches = parser.add_subparsers(required=True, metavar="BENCH")
    for bench in (computer, placement, admiral, puzzles, voyage, solar, board, web):
        about = bench.__doc__
        own = benches.add_parser(bench.__name__.rpartition(".")[2], help=about, description=about)
        own.set_defaults(bench=bench)
        bench.arguments(own)


def run(args: argparse.Namespace) -> int | None:
    return args.bench.run(args)
