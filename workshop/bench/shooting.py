"""What both naval benches share: clearing a fleet, and reporting a mean."""

from __future__ import annotations

import argparse
import statistics
from typing import TYPE_CHECKING, TypeVar

from game.naval.computer import choose
from game.naval.rules import Rules
from game.naval.rules.match import Radar, reply_to
from lib.dice import Dice
from sim.grids import PRESETS
from workshop.commands.numbers import between

if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from game.naval.rules import Ship

LEVELS = ("easy", "medium", "hard")
DEFAULT_GAMES = 200
Choice = TypeVar("Choice")


def common_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", choices=LEVELS, default="hard", help="default: hard")
    parser.add_argument("--rules", choices=PRESETS, default="paper", help="default: paper")
    parser.add_argument("--games", type=between(1, 100_000), metavar="N", help="how many fleets")
    parser.add_argument("--seed", type=int, default=0, help="the same seed repeats a run")
    parser.add_argument("--json", action="store_true", help="print one JSON object per game")


def decide(radar: Radar, level: int, dice: Dice) -> int:
    """The computer's choice, with no pauses between its slices."""
    return outcome_of(choose(radar, level, dice))


def outcome_of(thinking: Generator[None, None, Choice]) -> Choice:
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return done.value


def clear(rules: Rules, fleet: list[Ship], shooter: Callable[[Radar], int]) -> list[int]:
    """The cells that the shooter fires at until the whole fleet is sunk."""
    radar = Radar(rules)
    shots = []
    while radar.afloat:
        cell = shooter(radar)
        if not rules.on_grid(cell) or radar.marked.has(cell):
            raise ValueError(f"the shooter chose cell {cell}, which cannot be fired at")
        radar.record(cell, *reply_to(fleet, radar, cell))
        shots.append(cell)
    return shots


def mean_shots(counts: list[int]) -> str:
    text = f"mean {statistics.fmean(counts):.2f} shots"
    if len(counts) > 1:
        text += f", standard error {statistics.stdev(counts) / len(counts) ** 0.5:.2f}"
    return f"{text}, from {min(counts)} to {max(counts)}"
