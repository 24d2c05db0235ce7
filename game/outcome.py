"""The word and the tune that end a match of two."""

from __future__ import annotations

from game.hooks import DRAW

if False:  # Only for annotations.
    from game.kit import Kit


def show_outcome(app: Kit, winner: int | None, shared: bool) -> None:
    """In the top right corner. When two have `shared` the handheld, neither is "you"."""
    if winner is None:
        word, tune = "void", "no"
    elif winner == DRAW:
        word = tune = "draw"
    elif shared:
        word, tune = "player", "win"
    else:
        word = tune = "loss" if winner else "win"
    app.screen.text(app.say("big_" + word, (winner or 0) + 1), 66, 0, 62, large=True, centred=True)
    app.tunes.play(tune)
