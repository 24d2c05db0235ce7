"""In the lobby: which house rules we can offer, and which of the partner's we know."""

from __future__ import annotations

from binascii import crc32

from game import lobby
from game.naval.fleets import FLEETS
from game.naval.header import pack_rules
from game.naval.house_rules import TURNS, describe, in_limits, rules_of
from game.naval.setup import GAME, Setup

if False:  # Only for annotations.
    from game.app import App
    from game.naval.rules import Rules
    from lib.hardware import Flow


def run(app: App, setup: Setup) -> Flow:
    """Fills in the rules, and starts the score afresh with a new partner."""
    known: dict[bytes, Rules] = {}
    for fleet in range(len(FLEETS)):
        for turn in range(len(TURNS)):
            rules = rules_of(fleet, turn)
            if in_limits(rules):
                known.setdefault(_fingerprint(rules), rules)
    ours = _fingerprint(setup.rules)
    known.setdefault(ours, setup.rules)

    def describe_known(theirs: bytes) -> str | None:
        return describe(app, known[theirs]) if theirs in known else None

    setup.rules = known[(yield from lobby.run(app, setup.mode, ours, describe_known))]
    if not (app.line and app.line.rematch):
        setup.score = [0, 0]


def _fingerprint(rules: Rules) -> bytes:
    return bytes((GAME,)) + crc32(pack_rules(rules)).to_bytes(4, "little")[:3]
