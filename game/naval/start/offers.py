"""In the lobby: the four bytes that stand for a set of rules, and which of them we know."""

from __future__ import annotations

from binascii import crc32

from game.naval.fleets import FLEETS
from game.naval.header import pack_rules
from game.naval.setup import GAME
from game.naval.start.house_rules import TURNS, describe, in_limits, rules_of

if False:  # Only for annotations.
    from game.app import App
    from game.naval.rules import Rules


def fingerprint(rules: Rules) -> bytes:
    return bytes((GAME,)) + crc32(pack_rules(rules)).to_bytes(4, "little")[:3]


def known(wanted: bytes, ours: Rules) -> Rules | None:
    """The house rules come first, since a saved match's rules have lost their name."""
    for fleet in range(len(FLEETS)):
        for turn in range(len(TURNS)):
            rules = rules_of(fleet, turn)
            if in_limits(rules) and fingerprint(rules) == wanted:
                return rules
    return ours if fingerprint(ours) == wanted else None


def in_words(app: App, wanted: bytes, ours: Rules) -> str | None:
    rules = known(wanted, ours)
    return describe(app, rules) if rules else None
