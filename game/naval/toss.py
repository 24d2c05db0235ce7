"""A coin shows who fires first."""

from __future__ import annotations

from game import ui
from game.naval.setup import PASS, Setup
from game.sprites import load_sprites

if False:  # Only for annotations.
    from game.app import App
    from game.naval.duel import Duel
    from lib.hardware import Flow


def toss(app: App, setup: Setup, duel: Duel) -> Flow[None]:
    """The last picture stays up while the battle is made ready."""
    starter = duel.match.starter
    who = ("wide_you_start", "wide_they_start")[starter]
    verdict = app.say("wide_player_starts" if setup.mode == PASS else who, starter + 1)
    sprites = load_sprites(app.screen, "game/naval", "coin")
    yield from ui.page(app, app.say("title_lot"), "", "")
    for turn in range(6):
        app.screen.stamp(sprites["coin_tails" if turn % 2 else "coin_heads"], 56, 16)
        yield from ui.wait(app, 90)
    app.tunes.play("start")
    app.screen.text(verdict, 0, 40, 128, large=True, centred=True)
    yield from ui.wait(app, 500)  # For the tune.
