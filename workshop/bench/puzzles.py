"""Make the numbered puzzles with the board's code."""

import argparse
import json
import statistics
from collections import Counter
from dataclasses import asdict

from game.naval.puzzle.reasons import next_step
from sim.autoplay.brute_force import solutions
from sim.refusal import Refusal
from workshop.bench import puzzle_board
from workshop.commands.numbers import between
from workshop.puzzles import LAST, LEVELS, Puzzle, grids, numbered, numbers


def arguments(parser: argparse.ArgumentParser) -> None:
    add, number = parser.add_argument, between(1, LAST)
    add("--level", choices=LEVELS, default="hard", help="default: hard")
    add("--first", type=number, default=1, metavar="N", help="the first number (default: 1)")
    add("--games", type=number, metavar="K", help=f"how many (default: up to number {LAST})")
    add("--check", action="store_true", help="have a brute-force solver find every solution")
    add("--pico", action="store_true", help="instead, play number N on the emulated Pico")
    add("--heap", type=int, default=0, metavar="KB", help="with --pico: leave only this much heap")
    add("--json", action="store_true", help="print one JSON object per puzzle")


def run(args: argparse.Namespace) -> None:
    level = LEVELS.index(args.level)
    if args.pico:
        _on_pico(level, args.first, args.heap, args.json)
        return
    if args.heap:
        raise Refusal("--heap needs --pico")
    made = []
    for number in numbers(args.first, args.games or LAST + 1 - args.first):
        made.append(puzzle := numbered(level, number))
        if args.check:
            check(puzzle)
        if args.json:
            print(json.dumps(asdict(puzzle)))
    if not args.json:
        _summarise(level, made, args.check)


def _on_pico(level: int, number: int, heap_kb: int, as_json: bool) -> None:
    figures = puzzle_board.measure(level, number, heap_kb)
    lines = [f"{title}: {figures[key]:,.0f}" for key, title in puzzle_board.ROWS.items()]
    print(json.dumps(figures) if as_json else "\n".join(lines))


def check(puzzle: Puzzle) -> None:
    found = solutions(puzzle.fleet, puzzle.rows, puzzle.columns, puzzle.given)
    if len(found) != 1:
        raise Refusal(f"puzzle {puzzle.number} has {len(found)} solutions")
    if found != [puzzle.solution]:
        raise Refusal(f"puzzle {puzzle.number} has another solution than its own")


def reasons_in(level: int, number: int) -> list[str]:
    """Those of each step, for somebody who always takes the simplest."""
    grid, reasons = grids(level, number)[0], []
    while step := next_step(grid, level):
        reasons.append(step[0])
        grid.mark(*step[2:])
    return reasons


def _summarise(level: int, made: list[Puzzle], checked: bool) -> None:
    given = [sum(len(row) - row.count("?") for row in puzzle.given) for puzzle in made]
    steps = Counter(reason for puzzle in made for reason in reasons_in(level, puzzle.number))
    different = len({tuple(puzzle.solution) for puzzle in made})
    print(f"{LEVELS[level]} {made[0].number} to {made[-1].number}: {different} different fleets")
    print(f"cells given: mean {statistics.fmean(given):.1f}, from {min(given)} to {max(given)}")
    means = ", ".join(f"{name} {count / len(made):.1f}" for name, count in steps.most_common())
    print(f"steps: mean {steps.total() / len(made):.1f} ({means})")
    if checked:
        print("brute force: each has exactly one solution")
