"""Gets a battle ready: its duel, its pictures, the shots of a saved match, and who starts."""

from __future__ import annotations

from game import ui
from game.naval.duel import Duel
from game.naval.setup import PASS, Setup
from game.pause import RADIO
from game.sprites import load_sprites
from lib.loader import load

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow, Picture

_BATTLES = ("Linked", "Linked", "Computer", "Pass", "Paper")  # By way to play.


def run(app: App, setup: Setup, saved: bytes | None) -> Flow:
    """Returns the Battle."""
    kind = _BATTLES[setup.mode]
    for module in ("view", "battle", "battle_" + kind.lower()):
        yield from ui.breathe(app)  # Compiling takes a while, and the partner must hear from us.
        code = load("game.naval." + module)
    sprites = load_sprites(app.screen, "game/naval", "cell", "shot", "coin")
    coin = (sprites.pop("coin_heads"), sprites.pop("coin_tails"))
    sprites["film"] = _film(app, sprites)
    if setup.mode <= RADIO:
        duel = yield from app.visit("game.naval.linking", setup, saved)
    else:
        duel = Duel(setup.rules, setup.fleets, app.store.logs, setup.starter)
    battle = getattr(code, kind + "Battle")(app, setup, duel, sprites)
    if saved:
        yield from battle.catch_up()
    if saved and (line := app.line):
        yield from line.await_partner(
            lambda: duel.over() or line.link.caught_up() or line.forfeited(),
            app.say("say_catching_up"),
        )
        yield from battle.catch_up()
    if not (duel.shots() or duel.over()):
        yield from _toss(app, coin, duel.match.starter, setup.mode)
    return battle


def _film(app: App, sprites: dict[str, Picture]) -> Picture:
    """Moves the frames of the three replies into one picture, which saves a third of their RAM."""
    film = app.screen.picture(32, 240)
    for reply, (name, frames) in enumerate((("miss", 3), ("hit", 3), ("sunk", 4))):
        for frame in range(frames):
            picture = sprites.pop("shot_" + name + str(frame + 1))
            app.screen.stamp(picture, 0, 24 * (3 * reply + frame), film)
    return film


def _toss(app: App, coin: tuple[Picture, Picture], starter: int, mode: int) -> Flow:
    yield from ui.page(app, app.say("title_lot"), "", "")
    for turn in range(6):
        app.screen.stamp(coin[turn % 2], 56, 16)
        yield from ui.wait(app, 90)
    app.tunes.play("start")
    who = "wide_player_starts" if mode == PASS else ("wide_you_start", "wide_they_start")[starter]
    app.screen.text(app.say(who, starter + 1), 0, 40, 128, True, True)
    yield from ui.wait(app, 1200)
