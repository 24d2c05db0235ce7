"""Makes a battle ready: first its pictures, while the heap has room to read them, then its code."""

from __future__ import annotations

from game import ui
from game.naval.setup import COMPUTER, PAPER, PASS, VOYAGE, Setup
from lib.loader import Stage, unload

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.naval.battle import Battle
    from game.naval.rules.duel import Duel
    from lib.hardware import Flow, Picture

_READING_MS = 700  # For the lot. On a board, making the battle ready takes up this time.


def toss_up(app: App, setup: Setup, duel: Duel) -> Flow[Battle]:
    """Like to_stations(), but a new match first shows who starts."""
    if duel.shots() or duel.over():
        return (yield from to_stations(app, setup, duel, 0))
    with Stage():
        yield from _toss(app, setup, duel)
    return (yield from to_stations(app, setup, duel, _READING_MS))


def to_stations(
    app: App, setup: Setup, duel: Duel, least_ms: int, kind: Callable | None = None
) -> Flow[Battle]:
    """The screen is left as it is, for at least `least_ms`. `kind` imports the battle's class."""
    app.texts.add("game/naval", app.language, "battle_texts")
    app.make_room_for_battle()
    if setup.mode in (COMPUTER, VOYAGE):
        import game.naval.computer  # noqa: F401  It is always source, and compiling needs room.
    if setup.mode == PAPER:  # It has the most to say, and no link to make room for.
        app.texts.read()
    pictures = _pictures(app, duel)
    yield from ui.breathe(app)  # In two goes, so that a partner hears from us.
    least_ms -= app.elapsed_ms
    # Loading code would take the last gaps of a small heap, so two are held for the charts.
    held = [app.screen.picture(64, 64), app.screen.picture(64, 64)]
    make = kind() if kind else _battle_class(setup.mode)
    held.clear()
    battle = make(app, setup, duel, pictures)
    yield from battle.catch_up()
    yield from ui.wait(app, least_ms)
    unload(__name__)  # Its work is done.
    return battle


def _toss(app: App, setup: Setup, duel: Duel) -> Flow[None]:
    from game.naval.start.toss import toss

    return toss(app, setup, duel)


def _pictures(app: App, duel: Duel) -> dict[str, Picture]:
    with Stage():
        from game.naval.pictures import battle_pictures, power_pictures

        pictures = battle_pictures(app.screen)
        if duel.admiral:
            pictures.update(power_pictures(app.screen))
        return pictures


def _battle_class(mode: int) -> type[Battle]:
    if mode == COMPUTER:
        from game.naval.battle.against_computer import ComputerBattle

        return ComputerBattle
    if mode == PASS:
        from game.naval.battle.pass_and_play import PassBattle

        return PassBattle
    if mode == PAPER:
        from game.naval.battle.against_paper import PaperBattle

        return PaperBattle
    from game.naval.battle.linked import LinkedBattle

    return LinkedBattle
