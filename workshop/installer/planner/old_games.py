"""Turns each line of an older release's games.py into that game's game.txt."""

from __future__ import annotations

import re

from game.home.game_list import BUILT_IN
from lib.lines import entries_in
from lib.texts import LANGUAGES
from workshop.installer.planner.pieces import numbered

if False:  # Only for annotations.
    from collections.abc import Mapping

GAMES_PY = "game/games.py"
_LISTED_GAME = re.compile(r"""\s*(\d+)\s*,\s*["'](\w+)["']""")  # Its number and its folder.


def game_txts(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """One for each listed game that is among these files. Its saves are under that number."""
    spellings = {path.lower(): path for path in files}

    def lines_of(path: str) -> list[str]:
        return [text for _, text in numbered(files.get(spellings.get(path, ""), b""))]

    code = "\n".join(line.partition("#")[0] for line in lines_of(GAMES_PY))
    made = {}
    for bracketed in code.lower().replace("[", "(").split("(")[1:]:
        listed = _LISTED_GAME.match(bracketed)
        if not listed:
            continue
        number, folder = listed.group(1), listed.group(2)
        inside = sorted(spellings[path] for path in spellings if path.startswith(f"game/{folder}/"))
        if folder in BUILT_IN or not inside:
            continue
        path = f"game/{folder}/game.txt"
        lines = [line for line in lines_of(path) if not line.lower().startswith("number")]
        if not any(line.lower().startswith("name") for line in lines):
            for language in LANGUAGES:
                texts = f"game/texts_{language}.txt"
                for name, _, rows in entries_in(texts, lines_of(texts)):
                    if name == f"item_{folder}":
                        lines.append(f"name_{language}: {' '.join(rows)}")
        spelled = spellings.get(path, inside[0][: len(f"game/{folder}/")] + "game.txt")
        made[spelled] = "".join(line + "\n" for line in [f"number: {number}"] + lines).encode()
    return made
