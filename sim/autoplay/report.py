"""What happened in a match, as `battaglia match` prints it."""

from itertools import groupby
from typing import Any

from game.naval.rules import ECHO
from sim.grids import rows_of
from sim.refusal import Refusal

_REPLIES = ("miss", "hit", "sunk")


def naval_report(duels: list[Any], results: list[str]) -> dict[str, Any]:
    rules = duels[0].match.rules
    # Each handheld calls itself player 0.
    histories = [
        [
            [player ^ seat, rules.cell_name(cell), _REPLIES[reply]]
            for player, cell, reply in map(duel.shot, range(duel.shots()))
            if reply != ECHO
        ]
        for seat, duel in enumerate(duels)
    ]
    _require_agreement(histories)
    fleets = [rows_of(rules, duel.fleets[0]) for duel in duels]
    report = {"fleets": fleets, "shots": histories[0], "rounds": rounds_of(duels[0])}
    return report | {"results": results}


def rounds_of(duel: Any) -> int:
    """Each begins with a turn of the starter's."""
    players = (duel.shot(number)[0] for number in range(duel.shots()))
    return sum(player == duel.match.starter for player, _ in groupby(players))


def solar_report(tables: list[Any], card_names: dict[str, str]) -> dict[str, Any]:
    """`card_names` gives the name on the cards for each short one on the handheld."""
    reports = [_voyage(table, card_names) for table in tables]
    _require_agreement(reports)
    return reports[0]


def _voyage(table: Any, card_names: dict[str, str]) -> dict[str, Any]:
    shown = [table.name(player, 0) for player in range(len(table.match.taken))]
    names = [card_names.get(name, name) for name in shown]
    piles = [
        [[names[one], names[other]] for one, other in zip(pile[::2], pile[1::2], strict=True)]
        for pile in table.cards
    ]
    order = [(table.starter + place) % 3 for place in range(3)]
    held = [list(pile) for pile in piles]
    turns = []
    for number, offer in enumerate(table.offers):
        seat, card = offer >> 6, (offer & 63) >> 1
        accepted = table.accepted(number)
        turns.append(
            [order.index(seat), held[seat][card], names[table.announced[number]], accepted]
        )
        if accepted:
            del held[seat][card]
    return {
        "names": names,
        "astronauts": [names[seat] for seat in order],
        "hands": [piles[seat] for seat in order],
        "undealt": piles[3],
        "turns": turns,
        "winners": sorted(order.index(seat) for seat in table.match.winners),
    }


def _require_agreement(accounts: list[Any]) -> None:
    if accounts[0] != accounts[1]:
        raise Refusal("the two handhelds disagree about the match")


def summary(report: dict[str, Any]) -> str:
    if "shots" in report:
        line = f"{len(report['shots'])} shots; results: {' and '.join(report['results'])}"
    else:
        winners = " and ".join(report["astronauts"][seat] for seat in report["winners"])
        line = f"{len(report['turns'])} offers; won by {winners}"
    faults = [f"{kind.replace('_', ' ')} {n}" for kind, n in report["faults"].items() if n]
    return line + (f"; faults: {', '.join(faults)}" if faults else "")
