"""Reads missions.txt, and names the line of any slip in it."""

from __future__ import annotations

from game.captain import ALL_FACES, FACES
from game.naval.rules import ADMIRAL, Rules
from game.naval.voyage.mission import HABITS, MOST_MISSIONS, SETTINGS, Mission
from lib.bitboard import cell_at
from lib.entries import entries, mistake

if False:  # Only for annotations.
    from collections.abc import Iterator

    from game.texts import Texts

PATH = "game/naval/voyage/missions.txt"
_LETTERS = "ABCDEFGHIL"
_CHOICES = {"level": ("easy", "medium", "hard"), "hides": HABITS[:-1], "fires": HABITS}
_HIGHEST = {"sea": 10, "prize": 3, "puzzle": 999}  # Any other goes up to 99.
_SETTINGS = SETTINGS + " sea ships islands hides puzzle hints minutes"


def missions(texts: Texts, path: str = PATH) -> Iterator[Mission]:
    last = 0
    for number, line, lines in entries(path):
        mission = Mission()
        mission.line, mission.own = line, len(lines) > 1
        try:
            last = mission.number = _number("mission", [number], last + 1, MOST_MISSIONS)
            _set(mission, _settings("".join(lines[:1])))
            _word(mission, lines[1:], texts)
        except ValueError as slip:
            raise mistake(path, line, str(slip))
        yield mission
    if not last:
        raise mistake(path, 1, "add a mission")


def _need(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(what)


def _number(name: str, values: list[str], low: int, high: int) -> int:
    text = " ".join(values)
    _need(text.isdigit() and low <= int(text) <= high, f"{name} {text}: {low}-{high}")
    return int(text)


def _within(name: str, count: int, low: int, high: int) -> None:
    _number(name, [str(count)], low, high)


def _settings(row: str) -> dict[str, list[str]]:
    """Each setting's name is followed by its values. The commas are only for the eye."""
    found: dict[str, list[str]] = {}
    name, names = "", _SETTINGS.split()
    for word in row.lower().replace(",", " ").split():
        if word in names:
            _need(word not in found, word + " twice")
            name, found[word] = word, []
        else:
            _need(name and (word[-1].isdigit() or not found[name]), "what is " + word)
            found[name].append(word)
    return found


def _set(mission: Mission, settings: dict[str, list[str]]) -> None:
    ships, islands = settings.pop("ships", ["3", "2", "2"]), settings.pop("islands", [])
    for name, values in settings.items():
        if choices := _CHOICES.get(name):
            _need(" ".join(values) in choices, name + ": " + " ".join(choices))
            value = choices.index(values[0])
        elif name == "admiral" and not values:
            value = 1
        else:
            value = _number(name, values, 5 * (name == "sea"), _HIGHEST.get(name, 99))
        setattr(mission, name, value)
    lengths = tuple([_number("ships", [ship], 1, min(mission.sea, 6)) for ship in ships])
    _within("ships", len(ships), 1, 12)
    _within("ship cells", sum(lengths), 1, 30)
    armed = mission.sonar or mission.torpedo or mission.raid or mission.admiral
    turn = ADMIRAL if armed else 0
    rules = mission.rules = Rules("", _LETTERS[: mission.sea], lengths, touching=False, turn=turn)
    _within("islands", len(islands), 0, 12)
    for island in islands:
        column = rules.letters.find(island[0].upper())
        _need(column >= 0, "what is " + island)
        row = _number("row", [island[1:]], 1, rules.size)
        rules.islands += bytes((cell_at(row - 1, column),))
    mission.save = mission.save or min(2, len(ships))
    mission.moves = mission.moves or rules.size**2 // 2
    _within("save", mission.save, 1, len(ships))
    _within("face", mission.face, FACES + 1 if mission.prize else 0, ALL_FACES)


def _word(mission: Mission, lines: list[str], texts: Texts) -> None:
    if not lines and mission.number <= 12:
        lines = texts.get("say_voyage_" + str(mission.number)).split("\n")
    lines = [line.replace("’", "'") for line in lines]
    _need(len(lines) >= 3, "add 3 lines")
    mission.name, mission.greeting, mission.parting = lines[0], " ".join(lines[1:-1]), lines[-1]
    _within("name length", len(mission.name), 1, 18)
    _within("bye length", len(mission.parting.encode()), 1, 100)
