"""What is settled before the first shot, and how it is saved with the match."""

from __future__ import annotations

import struct

from game.naval.rules import Rules, pack_ships, unpack_ships
from lib.note_keys import FLEET_HIDDEN

if False:  # Only for annotations.
    from game.kit import Kit
    from game.naval.rules import Ship

GAME = 1
COMPUTER, PASS, PAPER, VOYAGE = 2, 3, 4, 5  # Ways to play, after CABLE and RADIO.
_RULES = "<3B"  # The turn rule, whether ships may touch, and the size; then letters and lengths.
_SETUP = "<6B16s"  # The game, mode, level, who starts, both scores and the salt; then three parts.


class Setup:
    def __init__(self, mode: int, level: int, rules: Rules) -> None:
        self.mode = mode
        self.linked = mode < COMPUTER
        self.level = level
        self.rules = rules
        rules.repeats = mode == PAPER
        self.starter = 0
        self.by_lot = True  # Against paper, the players may choose who starts instead.
        self.score = [0, 0]  # Matches won since these two players sat down.
        self.salt = bytes(16)
        self.fleets: list[list[Ship]] = [[], []]

    def secret(self) -> bytes:
        """What a linked handheld seals before the match, and shows after it."""
        return self.salt + pack_ships(self.fleets[0])


def hides_fleet(app: Kit, linked: object) -> bool:
    """Until the player chooses, only from a `linked` partner who sees this screen too."""
    note = app.store.notes.get(FLEET_HIDDEN)
    return note[0] == 1 if note else bool(linked) and app.handheld.settings.shared_screen


def pack_rules(rules: Rules) -> bytes:
    """All but the name, which changes nothing in play."""
    head = struct.pack(_RULES, rules.turn, int(rules.touching), rules.size)
    return head + rules.letters.encode() + bytes(rules.lengths)


def unpack_rules(data: bytes) -> Rules:
    turn, touching, size = struct.unpack_from(_RULES, data)
    rest = data[struct.calcsize(_RULES) :]
    return Rules("", rest[:size].decode(), tuple(rest[size:]), touching == 1, turn)


def pack_setup(setup: Setup) -> bytes:
    ours, theirs = setup.score
    data = struct.pack(
        _SETUP, GAME, setup.mode, setup.level, setup.starter, ours, theirs, setup.salt
    )
    for part in (pack_rules(setup.rules), pack_ships(setup.fleets[0]), pack_ships(setup.fleets[1])):
        data += bytes((len(part),)) + part
    return data


def unpack_setup(data: bytes) -> Setup:
    _, mode, level, starter, ours, theirs, salt = struct.unpack_from(_SETUP, data)
    parts = []
    at = struct.calcsize(_SETUP)
    for _ in range(3):
        parts.append(data[at + 1 : at + 1 + data[at]])
        at += 1 + data[at]
    setup = Setup(mode, level, unpack_rules(parts[0]))
    setup.starter, setup.score, setup.salt = starter, [ours, theirs], salt
    setup.fleets = [unpack_ships(parts[1]), unpack_ships(parts[2])]
    return setup
