"""`battaglia record`: the best moments of a linked match, as the README's animation."""

import argparse
from pathlib import Path

from sim.autoplay.modes import seat_players
from sim.drive import Drive
from sim.grids import PRESETS
from sim.refusal import Refusal
from sim.room import Room
from sim.views.film import Film
from sim.views.saves import Save
from workshop.commands.numbers import between


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE.gif")
    add("--seed", type=int, default=0, metavar="S", help="which match")
    add("--rules", choices=PRESETS, default="paper")
    add("--saves", type=Path, metavar="FOLDER", help="start from these saves, which are only read")
    add("--limit", type=between(1, 100_000), default=400, metavar="KB", help="default: 400")


def run(args: argparse.Namespace) -> None:
    if args.file.suffix.lower() != ".gif":
        raise Refusal(f"{args.file} should end in .gif")
    for folder in filter(None, (args.file.parent, args.saves)):
        if not folder.is_dir():
            raise Refusal(f"there is no folder {folder}")
    with Room(args.seed) as room:
        for owner, language in (("1", "it"), ("2", "en")):
            settings = {"settings.toml": f'BATTAGLIA_LANGUAGE = "{language}"'}
            handheld = room.add(drive=Drive(extra=settings))
            if args.saves:
                Save(handheld.flash, args.saves, handheld.board.family, owner)
        room.join(*room.handhelds)
        players = seat_players("naval-cable", room.handhelds, args.seed, args.rules)
        film = Film(room, players)
        film.shoot()
    gif = film.gif(1000 * args.limit)
    args.file.write_bytes(gif)
    results = " and ".join(player.result for player in players)
    print(f"{args.file}: {len(gif) / 1000:.0f} KB; results: {results}")
