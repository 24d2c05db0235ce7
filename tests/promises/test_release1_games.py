"""Games made as release 1 taught: with a line in games.py, and conducting their own matches."""

from functools import partial

import pytest
from playing import Child, edits, finish, pair
from releases import all_playing

from sim.autoplay.modes import seat_players
from sim.autoplay.player import play_until


def as_own_game(release, paths, swaps):
    """Files of release 1's games, copied as a third game with a line in games.py."""
    files = {"game/games.py": 'GAMES = ((1, "naval"), (2, "solar"), (3, "mine"))'}
    for language in ("it", "en"):
        shared = (release / f"game/texts_{language}.txt").read_text(encoding="utf-8")
        files[f"game/texts_{language}.txt"] = shared + "item_mine: Mine\n"
    for path in paths:
        text = path.read_text(encoding="utf-8")
        for old, new in swaps:
            text = text.replace(old, new)
        files[f"game/mine/{path.name}"] = text
    return files


@pytest.mark.parametrize("whole", [True, False], ids=["its own copy", "today's modules"])
@pytest.mark.parametrize("mode", ["naval-cable", "naval-computer", "solar-cable", "solar-alone"])
def test_a_game_that_conducts_its_own_matches_as_in_release_1(release, room, mode, whole):
    """Either a copy of a whole game, or only its main.py, which calls today's steps."""
    game = mode.partition("-")[0]
    folder = release(1) / "game" / game
    paths = [*folder.glob("*.txt"), *folder.glob("*.py" if whole else "main.py")]
    swaps = [(f"game.{game}", "game.mine"), ("GAME = 1", "GAME = 3"), ("GAME = 2", "GAME = 3")]
    files = as_own_game(release(1), paths, swaps * whole)
    *children, cable = pair(room, files=(files, files))
    children = children[: 1 + mode.endswith("cable")]
    players = seat_players(mode, [child.handheld for child in children])
    for child in children:
        child.until("hint_start").tap("a").until("title_home").tap("down down a")
    play_until(partial(all_playing, players), players, children[0].wait, 120)
    assert children[0].app.handheld.game_folder == "game/mine"
    cable.plugged = False
    if len(children) == 2:
        play_until(lambda: children[0].shows("say_silence"), players, children[0].wait, 20)
    cable.plugged = True
    finish(room, players)
    assert "void" not in [player.result for player in players]


def test_the_die_of_release_1s_guide(release, room):
    first, second = edits(release(1) / "docs/adding-a-game.md")
    child = Child(room, files=first | second).open().until("title_home").tap("down down a")
    assert child.glance.reads("You rolled")
    assert child.tap("a b").shows("title_home")
