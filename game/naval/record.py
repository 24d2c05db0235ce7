"""Matches won and played, against each level of the computer and against friends."""

from __future__ import annotations

import struct

from game.naval.setup import RECORD

if False:  # Only for annotations.
    from lib.store import Store

FRIENDS = 3  # Comes after the computer's levels.
_COUNTS = "<2H"  # Won and played. The note has a pair for each opponent.
_COUNTS_BYTES = struct.calcsize(_COUNTS)
_NONE_YET = bytes((FRIENDS + 1) * _COUNTS_BYTES)


def wins_and_matches(store: Store, opponent: int) -> tuple[int, ...]:
    return struct.unpack_from(_COUNTS, store.notes.get(RECORD, _NONE_YET), _COUNTS_BYTES * opponent)


def count_match(store: Store, opponent: int, won: bool) -> None:
    wins, matches = wins_and_matches(store, opponent)
    if matches < 0xFFFF:
        counts = bytearray(store.notes.get(RECORD, _NONE_YET))
        struct.pack_into(_COUNTS, counts, _COUNTS_BYTES * opponent, wins + won, matches + 1)
        store.note(RECORD, bytes(counts))
