"""Who is playing whom, and how the two stand."""

from __future__ import annotations

from game.captain import partners_card
from game.captain.career import DRAWS, HIGHEST, career_of, score_against
from game.captain.versus import Versus
from game.naval.record import wins_and_matches
from game.naval.setup import COMPUTER, PAPER, PASS, Setup

if False:  # Only for annotations.
    from game.app import App


def face_off(app: App, setup: Setup) -> Versus:
    """The score is the lasting one wherever the rival is known again; otherwise, this sitting's."""
    card = partners_card(app.line.link) if app.line else b""
    versus = Versus(app, card, score_against(app.store, card) if card else setup.score)
    if setup.mode == PASS:
        versus.faces[1] = "face4" if versus.faces[0] == "face3" else "face3"
        versus.names = [app.say("say_player", 1), app.say("say_player", 2)]
    elif setup.mode == PAPER:
        versus.faces[1] = "paper"
    elif setup.mode == COMPUTER:
        versus.faces[1] = ("easy", "medium", "hard")[setup.level]
        versus.names[1] = versus.texts.get("say_robot_" + versus.faces[1])
        wins, matches = wins_and_matches(app.store, setup.level)
        losses = matches - wins - career_of(app.store)[DRAWS + setup.level]
        versus.score = [min(wins, HIGHEST), min(losses, HIGHEST)]
    return versus
