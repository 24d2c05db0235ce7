"""Gets a battle ready: its duel, its pictures, the shots of a saved match, and who starts."""

from __future__ import annotations

from game import ui
from game.matches import CABLE, RADIO
from game.naval.duel import Duel
from game.naval.rules import REPLIES, SUNK
from game.naval.setup import COMPUTER, PAPER, PASS, Setup
from lib.loader import borrow, load

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow, Picture

_BATTLES = {
    CABLE: ("battle_linked", "LinkedBattle"),
    RADIO: ("battle_linked", "LinkedBattle"),
    COMPUTER: ("battle_computer", "ComputerBattle"),
    PASS: ("battle_pass", "PassBattle"),
    PAPER: ("battle_paper", "PaperBattle"),
}


def run(app: App, setup: Setup, saved: bytes | None) -> Flow:
    """Returns the Battle. Its code comes last, when the rest has left the RAM."""
    if setup.linked:
        duel = yield from app.visit("game.naval.linking", setup, saved)
    else:
        duel = Duel(setup.rules, setup.fleets, app.store.logs, setup.starter)
    yield from ui.work(app, duel.update)
    sprites = borrow("game.sprites").load_sprites(app.screen, "game/naval", "cell", "shot", "coin")
    left_ms = 0
    if not (duel.shots() or duel.over()):
        yield from _toss(app, sprites, duel.match.starter, setup.mode)
        left_ms = 700  # To read who starts. On a board, compiling takes up this time.
    sprites = _for_battle(app, sprites)
    app.make_room_for_battle()
    own_module, own_class = _BATTLES[setup.mode]
    for module in ("chart", "view", "battle", own_module):
        code = load("game.naval." + module)
        yield from ui.breathe(app)  # One at a time, so that a partner goes on hearing from us.
        left_ms -= app.elapsed_ms
    battle = getattr(code, own_class)(app, setup, duel, sprites)
    if saved:
        yield from battle.catch_up()
    yield from ui.wait(app, left_ms)
    return battle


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


def _toss(app: App, sprites: dict[str, Picture], starter: int, mode: int) -> Flow:
    yield from ui.page(app, app.say("title_lot"), "", "")
    for turn in range(6):
        app.screen.stamp(sprites["coin_tails" if turn % 2 else "coin_heads"], 56, 16)
        yield from ui.wait(app, 90)
    app.tunes.play("start")
    who = "wide_player_starts" if mode == PASS else ("wide_you_start", "wide_they_start")[starter]
    app.screen.text(app.say(who, starter + 1), 0, 40, 128, True, True)
    yield from ui.wait(app, 500)  # For the tune.
