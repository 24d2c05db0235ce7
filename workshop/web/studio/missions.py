"""Reads and draws missions. A mission that is asked about comes as a draft that holds it alone."""

from game.captain import FACES
from game.naval.chart import Chart, chart_pictures, side
from game.naval.voyage import reader
from game.naval.voyage.briefing import Briefing, bubbles
from game.naval.voyage.mission import _ISLAND, FINALE, HABITS, MOST_MISSIONS, Mission
from lib.dice import Dice
from lib.lines import lines_of
from lib.slips import Slip
from lib.texts import LANGUAGES, Texts
from workshop.checker.winning import mission_slips
from workshop.web.studio.outline import described
from workshop.web.studio.previews import Easel, preview

_AFTER = {"greeting": "stars", "stars": "parting", "parting": "greeting"}
_LISTS = ("ships", "islands")
_SETTINGS = [name for name in reader._NAMES if name not in _LISTS]


def choices() -> dict[str, object]:
    """The Choices of page/missions/file.ts."""
    sample = Mission()
    reader._set(sample, {"sea": ["7"], "islands": ["d4"]})
    rows = [[16 * row + column for column in range(7)] for row in range(7)]
    return {
        "names": reader._NAMES,
        "words": reader._CHOICES,
        "ranges": {name: _range(name) for name in _SETTINGS if name not in reader._CHOICES},
        "usual": _settings(Mission()),
        "habits": {
            habit: ["".join([".#"[sample.suits(at, cell)] for cell in row]) for row in rows]
            for at, habit in enumerate(HABITS)
            if habit != "copy"  # It has no cells of its own.
        },
        "island": [_ISLAND[at : at + 5].decode() for at in range(0, 25, 5)],
        "most": MOST_MISSIONS,
        "finale": FINALE,
        "firstPrizeFace": FACES + 1,
    }


def _range(name: str) -> tuple[int, int]:
    """The reader tells it when it refuses a value."""
    try:
        reader._set(Mission(), {name: ["?"]})
    except ValueError as refusal:
        low, high = refusal.args[-2:]
    return low, high


def _settings(mission: Mission) -> dict[str, object]:
    found = {name: getattr(mission, name) for name in _SETTINGS}
    for name, words in reader._CHOICES.items():
        found[name] = words[found[name]]
    return found


def listed(language: str) -> dict[str, object]:
    """The Missions of page/missions/file.ts."""
    try:
        texts = Texts("game/naval/voyage", LANGUAGES.index(language))
        missions = list(reader.missions(texts))
    except Slip as slip:
        return {"missions": [], "slip": described(slip)}
    places = [numbers for numbers, _, _ in reader.missions_in(lines_of(reader.PATH))]
    found = []
    for mission, lines in zip(missions, places):  # noqa: B905
        rules, settings = mission.rules, _settings(mission)
        settings["ships"] = rules.lengths
        settings["islands"] = [rules.cell_name(cell) for cell in rules.islands]
        found.append(
            {
                "number": mission.number,
                "lines": lines,
                "own": mission.own,
                "letters": rules.letters,
                "settings": settings,
                "speech": {
                    part: getattr(mission, part) for part in ("name", "greeting", "parting")
                },
            }
        )
    return {"missions": found}


def speaking(language: str, part: str, turn: int) -> dict[str, object]:
    """A bubble of its "greeting" or "parting", or its "stars"; and which screen comes `next`."""
    following = [_AFTER[part], 0]

    def draw(easel: Easel) -> list[str]:
        (mission,) = reader.missions(easel.texts)
        cards = Briefing(easel, mission)  # type: ignore[arg-type]
        if part == "stars":
            easel.run(cards._goals("hint_voyage_go", 0))
        else:
            spoken = bubbles(easel.screen, getattr(mission, part)) or [[]]
            at = turn % len(spoken)
            if at + 1 < len(spoken):
                following[:] = [part, at + 1]
            title = easel.say("big_win") if part == "parting" else mission.name
            easel.run(cards._talk(title, spoken[at], large=part == "parting"))
        return easel.lacking(mission.name + mission.greeting + mission.parting)

    return preview(language, draw) | {"next": following}


def hopeless(language: str) -> list[str]:
    """Why it cannot be won, or one of its stars cannot."""
    return [slip.words(language) for slip in mission_slips()]


def hidden(language: str, shuffles: int) -> dict[str, object]:
    """Its sea, with a fleet that it might hide."""

    def draw(easel: Easel) -> list[str]:
        (mission,) = reader.missions(easel.texts)
        screen, ships = easel.screen, mission.hide(Dice(str(shuffles).encode()))
        chart = Chart(screen, chart_pictures(screen), mission.rules, sea="cell_sea")
        mission.draw_islands(screen, chart)
        for ship in ships:
            chart.add_ship(ship)
        chart.show()
        side(screen, easel.say("say_voyage_ships") if ships else "?", row=3, rows=2, centred=True)
        return [] if ships else [easel.warning("mission_room")]

    return preview(language, draw)
