"""The start of a battle: its pictures are read, and a coin shows who fires first."""

from __future__ import annotations

from game import ui
from game.naval.rules import REPLIES, SUNK
from game.naval.setup import PASS, Setup
from game.sprites import load_sprites

if False:  # Only for annotations.
    from game.app import App
    from game.naval.duel import Duel
    from lib.hardware import Flow, Picture

_READING_MS = 700  # On a board, compiling the battle takes up this time.


def pictures_and_toss(app: App, setup: Setup, duel: Duel) -> Flow[tuple[dict[str, Picture], int]]:
    """Returns the battle's pictures, and how much longer the screen should stay as it is."""
    sprites = load_sprites(app.screen, "game/naval", "cell", "shot", "coin")
    fresh = not (duel.shots() or duel.over())
    if fresh:
        yield from _toss(app, sprites, duel.match.starter, setup.mode)
    return _for_battle(app, sprites), _READING_MS * fresh


def _for_battle(app: App, sprites: dict[str, Picture]) -> dict[str, Picture]:
    """The cells, and a film with the frames of all three replies, which takes a third less RAM."""
    film = app.screen.picture(32, 240)
    for reply, name in enumerate(REPLIES):
        for frame in range(4 if reply == SUNK else 3):
            picture = sprites["shot_" + name + str(frame + 1)]
            app.screen.stamp(picture, 0, 24 * (3 * reply + frame), film)
    kept = {name: each for name, each in sprites.items() if name.startswith("cell")}
    kept["film"] = film
    return kept


def _toss(app: App, sprites: dict[str, Picture], starter: int, mode: int) -> Flow[None]:
    yield from ui.page(app, app.say("title_lot"), "", "")
    for turn in range(6):
        app.screen.stamp(sprites["coin_tails" if turn % 2 else "coin_heads"], 56, 16)
        yield from ui.wait(app, 90)
    app.tunes.play("start")
    who = "wide_player_starts" if mode == PASS else ("wide_you_start", "wide_they_start")[starter]
    app.screen.text(app.say(who, starter + 1), 0, 40, 128, large=True, centred=True)
    yield from ui.wait(app, 500)  # For the tune.
