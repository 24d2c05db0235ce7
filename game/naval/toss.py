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
    starter = duel.match.starter
    who = ("wide_you_start", "wide_they_start")[starter]
    title = app.say("title_lot")
    verdict = app.say("wide_player_starts" if setup.mode == PASS else who, starter + 1)
    app.texts.trim()  # The pictures need the room.
    sprites = load_sprites(app.screen, "game/naval", "cell", "shot", "coin")
    fresh = not (duel.shots() or duel.over())
    if fresh:
        yield from _toss(app, sprites, title, verdict)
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


def _toss(app: App, sprites: dict[str, Picture], title: str, verdict: str) -> Flow[None]:
    yield from ui.page(app, title, "", "")
    for turn in range(6):
        app.screen.stamp(sprites["coin_tails" if turn % 2 else "coin_heads"], 56, 16)
        yield from ui.wait(app, 90)
    app.tunes.play("start")
    app.screen.text(verdict, 0, 40, 128, large=True, centred=True)
    yield from ui.wait(app, 500)  # For the tune.
