"""The word and the tune that end a match of two."""

from __future__ import annotations

from game.hooks import DRAW

if False:  # Only for annotations.
    from game.kit import Kit


def show_outcome(app: Kit, winner: int | None, shared: bool) -> None:
    """In the top right corner, with its tune."""
    app.tunes.play(write_outcome(app, winner, shared, 66))


def write_outcome(app: Kit, winner: int | None, shared: bool, x: int) -> str:
    """Returns the name of its tune. When two have `shared` the handheld, neither is "you"."""
    if winner is None:
        word, tune = "void", "no"
    elif winner == DRAW:
        word = tune = "draw"
    elif shared:
        word, tune = "player", "win"
    else:
        word = tune = "loss" if winner else "win"
    text = app.say("big_" + word, app.say("big_two" if winner else "big_one"))
    app.screen.text(text, x, 0, 62, large=True, centred=True)
    return tune
