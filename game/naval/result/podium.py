"""Paints the two captains for the result, so that none of their code need stay in RAM."""

from __future__ import annotations

import game.captain.versus  # noqa: F401  It outlasts the stage in paint().
from game import ui
from game.naval.setup import PASS, Setup
from lib.loader import Stage

if False:  # Only for annotations.
    from game.app import App
    from game.captain.versus import Versus
    from game.naval.rules.duel import Duel
    from lib.hardware import Flow, Picture
    from lib.texts import Texts


def paint(
    app: App, setup: Setup, duel: Duel, winner: int | None, picture: Picture = None
) -> Flow[tuple[Picture, Picture, Texts]]:
    """Returns the top six rows of the screen, the winner's face, and the captains' texts."""
    picture = picture or app.screen.picture(128, 48)
    with Stage():
        versus, streak = _standing(app, setup)
    screen, remark = app.screen, ""
    yield from ui.breathe(app)
    versus.load("crown")
    versus.show(8, 16, picture)
    versus.show_score(picture)
    if winner in (0, 1):
        screen.stamp(versus.sprites["crown"], 100 if winner else 12, 9, picture)
    if winner == 0 and streak > 1:
        remark = "side_in_a_row"
    elif winner == 1:
        remark = "side_so_close" if len(duel.match.radars[0].afloat) <= 2 else "side_next_time"
    if remark and setup.mode != PASS:
        screen.text(versus.texts.get(remark, streak), 33, 32, 62, centred=True, onto=picture)
    return picture, versus.sprites[versus.faces[winner == 1]], versus.texts


def _standing(app: App, setup: Setup) -> tuple[Versus, int]:
    """The two captains, and how many we have won in a row."""
    from game.captain.career import STREAK, career_of
    from game.naval.rivalry import face_off

    return face_off(app, setup), career_of(app.store)[STREAK]
