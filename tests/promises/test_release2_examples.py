"""What release 2's manual shows a maker still works, and so do that release's editable files."""

import re

import pytest

from any_release import choose, until_it_reads
from extra_files import edited
from playing import Child, finish
from pretend_boards import files_in, put
from release2_work import play_the_own_games, see_the_exercises
from releases import ROOT, battaglia, own_games
from sim.autoplay.modes import seat_players

EXERCISES = {
    "en": ("docs/exercises.md", "Splash!", "Pirates", "Pirate Bay"),
    "it": ("docs/it/esercizi.md", "Pluff!", "Pirati", "Baia dei Pirati"),
}
EDITABLE_CODE = [
    "hw/boards.py",
    "game/naval/fleets.py",
    "game/naval/computer.py",
    "game/naval/hiding.py",
    "game/solar/computer.py",
]
DERIVED = {"game/stock.txt", "game/checks/names.txt", "game/naval/puzzle/attempts.txt"}
HABITS = ["anywhere", "top", "bottom", "edge", "middle", "corners", "stripes", "shore"]
MISSIONS = [
    "face 17, sea 10, ships 6 1, islands C3 L10, level medium, fires copy, naps 1, shots 99",
    "sonar 1, torpedo 1, raid 1, admiral, save 1, moves 9, face 13, prize 3, level hard",
    "puzzle 999, hints 0, minutes 99, level easy",
    *(f"sea 8, ships 2 1, islands C3 F6, hides {habit}, fires {habit}" for habit in HABITS),
]


def editable_paths(release2):
    texts = {path.relative_to(release2).as_posix() for path in release2.glob("[gh]*/**/*.txt")}
    return sorted(texts - DERIVED) + EDITABLE_CODE


def with_todays_entries(path, old):
    """The installer adds those that are new."""
    if not path.endswith(".txt"):
        return old
    today = re.split(r"(?m)^(?=\w+:)", (ROOT / path).read_text(encoding="utf-8"))[1:]
    known = re.findall(r"(?m)^(\w+):", old)
    return old + "".join(entry for entry in today if entry.partition(":")[0] not in known)


@pytest.fixture
def old_files(release):
    return {
        path: with_todays_entries(path, (release(2) / path).read_text(encoding="utf-8"))
        for path in editable_paths(release(2))
    }


def test_every_file_that_a_maker_edits_or_copies_is_where_it_was(release):
    paths = [*editable_paths(release(2)), "code.py", "safemode.py", "start.py"]
    paths += ["examples/" + path for path in files_in(release(2) / "examples")]
    assert [path for path in paths if not (ROOT / path).is_file()] == []


def test_the_own_games_play_and_keep_their_globals(release, room):
    child = play_the_own_games(Child(room, files=own_games(release(2))).open())
    assert until_it_reads(choose(child, "Counter"), "I have 1 nothing").glance.reads(
        "Visit 2", True
    )


@pytest.mark.parametrize("language", EXERCISES)
def test_the_printed_exercises_work_on_todays_files(release, room, language):
    page, *words = EXERCISES[language]
    files = {}
    for part in (release(2) / page).read_text(encoding="utf-8").split("\n## ")[2:]:
        path, boxes = re.search(r"`(game/.*?)`", part)[1], re.findall(r"(?s)```\n(.*?)```", part)
        files |= edited(path, *boxes)
    assert len(files) == 6
    see_the_exercises(Child(room, language, files=files), *words)


@pytest.mark.parametrize("mode", ["naval-computer", "solar-alone"])
def test_the_editable_files_play_against_the_hard_computer(room, old_files, mode):
    child = Child(room, files=old_files)
    if mode == "solar-alone":
        child.open("solar", "options", "level", "level").until("item_level").tap("b")
    (player,) = seat_players(mode, [child.handheld], rules="quick")
    finish(room, [player])
    assert player.result != "void"


def test_the_editable_files_and_the_own_games_pass_the_check(release, old_files, tmp_path):
    assert battaglia("check", put(tmp_path, old_files | own_games(release(2)))) == 0


def test_every_way_to_write_a_tune_or_a_mission_passes_the_check(release, tmp_path):
    page = (release(2) / "docs/editing.md").read_text(encoding="utf-8")
    tunes = re.findall(r"`(.*?)`", re.search(r"(?s)\| `do re mi.*?\n\n", page)[0])
    files = {
        "game/tunes.txt": (ROOT / "game/tunes.txt").read_text(encoding="utf-8")
        + "".join(f"example_{number}: {tune}\n" for number, tune in enumerate(tunes)),
        "game/naval/voyage/missions.txt": "".join(
            f"{number}: {row}\n" for number, row in enumerate(MISSIONS, 1)
        ),
    }
    assert len(tunes) > 15 and battaglia("check", put(tmp_path, files)) == 0
    put(tmp_path, {"game/tunes.txt": files["game/tunes.txt"] + "example: do ree\n"})
    assert battaglia("check", tmp_path) == 1
