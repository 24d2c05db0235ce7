"""Counts a match: the record, the score against this rival, the streak and any medals."""

from __future__ import annotations

from game.captain import (
    BEST_STREAK,
    DRAWS,
    HIGHEST,
    MEDALS,
    MEDALS_WON,
    STREAK,
    career_of,
    count_rival,
    partners_profile,
    rivals_of,
)
from game.naval.record import FRIENDS, count_match
from game.naval.rules import DRAW, ECHO, MISS
from game.naval.setup import COMPUTER, Setup
from lib.note_keys import CAREER

if False:  # Only for annotations.
    from typing import Any

    from game.app import App
    from game.naval.rules.duel import Duel

_HARD = 2


def count_all(app: App, setup: Setup, winner: int) -> tuple[str, ...]:
    """Returns the medals that are new. The notes are saved as the match is dropped."""
    store = app.store
    duel: Any = app.book()
    opponent = setup.level if setup.mode == COMPUTER else FRIENDS
    count_match(store, opponent, won=winner == 0)
    if app.connection and (profile := partners_profile(app.connection.link)):
        count_rival(store, profile, winner)
    career = bytearray(career_of(store))
    if winner != DRAW:
        career[STREAK] = 0 if winner else min(career[STREAK] + 1, HIGHEST)
        career[BEST_STREAK] = max(career[BEST_STREAK], career[STREAK])
    elif opponent != FRIENDS:
        career[DRAWS + opponent] = min(career[DRAWS + opponent] + 1, 255)
    medals = []
    # Whoever gives up sees no result, and so would never hear of a medal.
    if winner == 0 or duel.winner() is not None:
        earned = _feats(duel)
        earned["first"] = winner == 0
        earned["streak"] = career[STREAK] >= 3
        earned["robot"] = winner == 0 and opponent == _HARD
        earned["friends"] = len(rivals_of(store)) >= 4
        for bit, name in enumerate(MEDALS):
            if earned[name] and not career[MEDALS_WON] >> bit & 1:
                career[MEDALS_WON] |= 1 << bit
                medals.append(name)
    store.note(CAREER, bytes(career))
    return tuple(medals)


def _feats(duel: Duel) -> dict[str, bool]:
    shots = "".join(
        [
            "." if reply == MISS else "#"
            for player, _, reply in map(duel.shot, range(duel.shots()))
            if player == 0 and reply != ECHO
        ]
    )
    ships = len(duel.match.rules.lengths)
    afloat = len(duel.match.radars[1].afloat) if duel.winner() == 0 else 0
    return {
        "lucky": shots.startswith("#"),
        "sharp": "#####" in shots,
        "whisker": afloat == 1 < ships,
        "unsunk": 2 * afloat >= ships and afloat > 1,
    }
