"""What a captain has to show: the score against each rival, a streak, and medals."""

from __future__ import annotations

from game.captain import CARD_BYTES, FACE_AT

if False:  # Only for annotations.
    from lib.store import Store

RIVALS, CAREER = 8, 9  # Notes in the store.
MOST_RIVALS = 5
HIGHEST = 99  # Of any count that is shown.
# A career's bytes. The last three count the draws against each level of the computer.
STREAK, BEST_STREAK, MEDALS_WON, DRAWS, _CAREER_BYTES = 0, 1, 2, 3, 6
# By their bits in MEDALS_WON. Each has a picture in trophies.txt and two texts in captain_texts.
MEDALS = ("first", "lucky", "sharp", "streak", "whisker", "unsunk", "robot", "friends")
_RIVAL_BYTES = CARD_BYTES + 2  # Their card, our wins and theirs.


def career_of(store: Store) -> bytes:
    return store.notes.get(CAREER, bytes(_CAREER_BYTES))


def rivals_of(store: Store) -> list[bytes]:
    """The latest comes first."""
    note = store.notes.get(RIVALS, b"")
    return [note[at : at + _RIVAL_BYTES] for at in range(0, len(note), _RIVAL_BYTES)]


def score_against(store: Store, card: bytes) -> list[int]:
    """Our wins, and theirs."""
    for rival in rivals_of(store):
        if rival[:FACE_AT] == card[:FACE_AT]:
            return list(rival[CARD_BYTES:])
    return [0, 0]


def count_rival(store: Store, card: bytes, winner: int) -> None:
    """A new rival takes the place of the one who was met longest ago."""
    score = score_against(store, card)
    if winner < len(score):
        score[winner] = min(score[winner] + 1, HIGHEST)
    others = [rival for rival in rivals_of(store) if rival[:FACE_AT] != card[:FACE_AT]]
    store.note(RIVALS, card + bytes(score) + b"".join(others[: MOST_RIVALS - 1]))
