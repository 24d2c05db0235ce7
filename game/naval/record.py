"""Matches won and played, against each level of the computer and against friends."""

from __future__ import annotations

import struct

from game.naval.setup import RECORD

if False:  # Only for annotations.
    from lib.store import Store

FRIENDS = 3  # Comes after the computer's levels.


def wins_and_matches(store: Store, opponent: int) -> tuple[int, ...]:
    return struct.unpack_from("<2H", store.notes.get(RECORD, bytes(16)), 4 * opponent)


def count_match(store: Store, opponent: int, won: bool) -> None:
    wins, matches = wins_and_matches(store, opponent)
    if matches < 0xFFFF:
        counts = bytearray(store.notes.get(RECORD, bytes(16)))
        struct.pack_into("<2H", counts, 4 * opponent, wins + won, matches + 1)
        store.note(RECORD, bytes(counts))
