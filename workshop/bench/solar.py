"""Measure each computer astronaut against two who remember everything but choose at random."""

import argparse
import json
from math import sqrt
from statistics import fmean, stdev

from game.solar.computer import choose
from game.solar.deck import hands_of, shuffled_deck
from game.solar.rules import Match
from game.solar.setup import ASTRONAUTS, FEWEST, MOST
from lib.dice import Dice
from sim.refusal import Refusal

LEVELS = ("easy", "medium", "hard")
FEWEST_GAMES = 2 * ASTRONAUTS  # A standard error needs two games from each seat.


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", choices=LEVELS, help="only this level (default: all three)")
    parser.add_argument("--players", type=int, default=FEWEST, help="20 to 64 (default: 20)")
    parser.add_argument("--games", type=int, default=3000, help="for each level (default: 3000)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true", help="one object for each level")


def run(args: argparse.Namespace) -> None:
    if not FEWEST <= args.players <= MOST:
        raise Refusal(f"--players must be from {FEWEST} to {MOST}, not {args.players}")
    if args.games < FEWEST_GAMES:
        raise Refusal(f"--games must be at least {FEWEST_GAMES}, not {args.games}")
    if not args.json:
        print("| Level | Wins, % | Going first | Second | Third | Offers a game | Most |")
        print("|---|---|---|---|---|---|---|")
    for name in [args.level] if args.level else LEVELS:
        shares, offers = measure(LEVELS.index(name), args.players, args.games, args.seed)
        by_seat = [shares[seat::ASTRONAUTS] for seat in range(ASTRONAUTS)]
        if args.json:
            record = {
                "level": name,
                "wins": fmean(shares),
                "standard_error": _standard_error(shares),
                "wins_by_seat": [fmean(group) for group in by_seat],
                "mean_offers": fmean(offers),
                "most_offers": max(offers),
            }
            print(json.dumps(record))
        else:
            wins = " | ".join(_percent(group) for group in [shares, *by_seat])
            print(f"| {name} | {wins} | {fmean(offers):.1f} | {max(offers)} |")


def measure(level: int, players: int, games: int, seed: int) -> tuple[list[float], list[int]]:
    """For each game, the computer's share of the win and the offers made. Its seat rotates."""
    shares, offers = [], []
    for game in range(games):
        seat = game % ASTRONAUTS
        levels = [level if other == seat else None for other in range(ASTRONAUTS)]
        voyage = play(levels, players, Dice(f"{seed} {game}".encode()))
        winners = voyage.winners or []
        shares.append(1 / len(winners) if seat in winners else 0.0)
        offers.append(voyage.turns)
    return shares, offers


def play(levels: list[int | None], players: int, dice: Dice) -> Match:
    """A whole game. A seat with no level remembers everything and chooses at random."""
    voyage = Match(players, hands_of(shuffled_deck(players, dice)), 0)
    announced = bytearray()
    while voyage.winners is None:
        hand, level = voyage.hands[voyage.turn], levels[voyage.turn]
        if level is None:
            spots = [s for s, p in enumerate(hand) if p >= ASTRONAUTS and not voyage.taken[p]]
            card, face = divmod(spots[dice.below(len(spots))], 2)
        else:
            card, face = choose(hand, announced, level, dice)
        announced.append(hand[2 * card + face])
        voyage.offer(card, face)
    return voyage


def _standard_error(shares: list[float]) -> float:
    return stdev(shares) / sqrt(len(shares))


def _percent(shares: list[float]) -> str:
    return f"{100 * fmean(shares):.1f} ± {100 * _standard_error(shares):.1f}"
