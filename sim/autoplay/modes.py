"""Every way to play, and the players who can find their way into it."""

from collections.abc import Sequence

from game.naval.shuffle import random_fleet
from lib.dice import Dice
from sim.autoplay.glance import texts
from sim.autoplay.naval import NavalPlayer, PaperFriend
from sim.autoplay.player import Held, Player
from sim.autoplay.solar import SolarPlayer
from sim.grids import PRESETS, playable, rows_of

MODES = {
    "naval-cable": ("naval", "cable"),
    "naval-radio": ("naval", "radio"),
    "naval-computer": ("naval", "computer", "hard"),
    "naval-pass": ("naval", "pass"),
    "naval-paper": ("naval", "paper"),
    "solar-cable": ("solar", "cable"),
    "solar-radio": ("solar", "radio"),
    "solar-alone": ("solar", "one_handheld", "go"),
}


def is_linked(mode: str) -> bool:
    return MODES[mode][1] in ("cable", "radio")


def seat_players(
    mode: str,
    handhelds: Sequence[Held],
    seed: int = 0,
    rules: str = "paper",
    turn: str = "one_shot",
    solar_players: int = 20,
) -> list[Player]:
    """The first plays in Italian, the second in English."""
    route = ["item_" + name for name in MODES[mode]]
    players: list[Player] = []
    for seat, held in enumerate(handhelds):
        player: Player
        if mode.startswith("naval"):
            player = NavalPlayer(held, route, 2 * seed + seat, english=bool(seat))
            preset = playable(rules)
            sheet = random_fleet(preset, Dice(str(seed).encode())) or []
            player.friend = PaperFriend(rows_of(preset, sheet))
            if (rules, turn) != ("paper", "one_shot"):
                player.errand += [route[0], "item_house_rules", _fleet_item(rules), f"item_{turn}"]
        else:
            player = SolarPlayer(held, route, 2 * seed + seat, english=bool(seat))
            if solar_players != 20:
                dial = "up " * (solar_players - 20) + "a"
                player.errand += [route[0], "item_options", "item_players", dial, "b"]
        players.append(player)
    return players


def _fleet_item(rules: str) -> str:
    """A child's own fleet is not among the texts, so it is found by its place in the menu."""
    item = f"item_fleet_{rules}"
    return item if item in texts("it") else "down " * list(PRESETS).index(rules) + "a"
