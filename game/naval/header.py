"""A Setup as bytes: the header of a saved match (docs/saves.md)."""

from __future__ import annotations

from game.naval.rules import Rules, pack_ships, unpack_ships
from game.naval.setup import GAME, Setup


def pack_rules(rules: Rules) -> bytes:
    """All but the name, which changes nothing in play."""
    head = bytes((rules.turn, int(rules.touching), rules.size))
    return head + rules.letters.encode() + bytes(rules.lengths)


def unpack_rules(data: bytes) -> Rules:
    end = 3 + data[2]
    return Rules("", data[3:end].decode(), tuple(data[end:]), data[1] == 1, data[0])


def pack_setup(setup: Setup) -> bytes:
    data = bytes([GAME, setup.mode, setup.level, setup.starter] + setup.score) + setup.salt
    for part in (pack_rules(setup.rules), pack_ships(setup.fleets[0]), pack_ships(setup.fleets[1])):
        data += bytes((len(part),)) + part
    return data


def unpack_setup(data: bytes) -> Setup:
    parts = []
    at = 22
    for _ in range(3):
        parts.append(data[at + 1 : at + 1 + data[at]])
        at += 1 + data[at]
    setup = Setup(data[1], data[2], unpack_rules(parts[0]))
    setup.starter, setup.score, setup.salt = data[3], list(data[4:6]), data[6:22]
    setup.fleets = [unpack_ships(parts[1]), unpack_ships(parts[2])]
    return setup
