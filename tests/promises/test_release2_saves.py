"""Saves that release 2 wrote open whole, and their matches play to the end.

Each first handheld has every note of docs/saves.md, and those of two own games. It has just been
restarted after a hard fault, which is note 5. The files are named as `battaglia --saves` does.
"""

import json
import shutil

import pytest

from any_release import choose, take_sticks, until_it_reads, win_tris
from own_games import mark
from playing import Child, finish
from pseudo_terminal import Terminal, needs_ptys, wait_for
from releases import RELEASE2, own_games
from sim.autoplay.modes import seat_players
from sim.autoplay.player import play_until
from sim.autoplay.puzzle import PuzzlePlayer
from sim.autoplay.voyage import VoyagePlayer
from sim.boards import FEATHER_ESP32, FEATHER_NRF, PICO

SAVES = RELEASE2 / "saves"
CONTENTS = json.loads((SAVES / "contents.json").read_text(encoding="utf-8"))
NOTES = {int(key): bytes.fromhex(note) for key, note in CONTENTS["notes"].items()}
RESTARTED, VOYAGE_LOGBOOK = 5, 24
BOARDS = {"rp2": PICO, "nrf": FEATHER_NRF, "esp32": FEATHER_ESP32}
CLASS_LIST = {"class.txt": "".join(f"Pupil {number}\n" for number in range(1, 23))}
every_chip = pytest.mark.parametrize("chip", BOARDS)


@pytest.fixture
def switch_on(room, release):
    def switch_on(match, chip):
        """The one or two children of that match, who are asked whether to go on with it."""
        children = []
        for path in sorted(SAVES.glob(f"{match}/{chip}-*.nvm")):
            files = own_games(release(2)) | CLASS_LIST
            children.append(Child(room, None, files=files, board=BOARDS[chip]))
            children[-1].handheld.flash.data[:] = path.read_bytes()
        if match.endswith("cable"):
            room.join(*room.handhelds)
        for child in children:
            child.until("say_continue")
        assert changed_notes(children[0]) == set()
        return children

    return switch_on


def changed_notes(child):
    return {key for key, note in NOTES.items() if child.app.store.notes.get(key) != note}


def logs_of(child):
    return [log.data.hex() for log in child.app.store.logs]


def go_on(children):
    for child in children:
        child.tap("a")
    return children


@every_chip
def test_a_mission_plays_to_the_end_and_every_note_outlasts_it(switch_on, room, chip):
    (child,) = switch_on("voyage", chip)
    assert logs_of(child) == CONTENTS["logs"][f"voyage/{chip}"]
    player, logs = VoyagePlayer(child.handheld, 0), child.app.store.logs
    play_until(lambda: child.shows("big_win") or child.shows("big_loss"), [player], child.wait, 300)
    assert child.app.store.logs is logs
    child.restart().until("hint_start")
    assert changed_notes(child) == {RESTARTED, VOYAGE_LOGBOOK}
    logbook = child.app.store.notes[VOYAGE_LOGBOOK]
    assert logbook[1:6] == NOTES[VOYAGE_LOGBOOK][1:6] and logbook[6]  # It was the sixth mission.
    assert choose(child.open(), "Counter").wait(500).glance.reads("I have 3 pears")


@pytest.mark.parametrize(
    ("match", "chip"), [("naval-computer", "rp2"), ("naval-radio", "nrf"), ("solar-alone", "esp32")]
)
def test_a_match_of_a_built_in_game_plays_to_the_end(switch_on, room, match, chip):
    first, *_ = switch_on(match, chip)
    assert logs_of(first) == CONTENTS["logs"][f"{match}/{chip}"]
    players, logs = seat_players(match, room.handhelds), first.app.store.logs
    finish(room, players)
    assert "void" not in [player.result for player in players] and first.app.store.logs is logs


@every_chip
def test_tris_goes_on_from_its_fourth_move(switch_on, chip):
    (child,) = go_on(switch_on("tris-pass", chip))
    mark([child], [2])
    assert child.until("side_rematch").glance.words(2, 66) == "X"


def test_a_linked_tris_goes_on_from_its_fourth_move(switch_on):
    win_tris(go_on(switch_on("tris-cable", "rp2")), [2])


@every_chip
def test_a_game_with_its_own_hooks_gets_its_match_and_its_note_back(switch_on, chip):
    (child,) = children = go_on(switch_on("sticks-computer", chip))
    take_sticks(children, 5)
    until_it_reads(take_sticks(children, 2), "Wins: 2")
    choose(child.restart().open(), "Counter").wait(500).tap("a")
    choose(child.wait(500).restart().open(), "Counter")
    until_it_reads(child, "I have 4 pears")


def test_a_linked_game_with_its_own_hooks_goes_on(switch_on):
    first, second = children = go_on(switch_on("sticks-cable", "rp2"))
    assert [take_sticks(children, left) for left in (5, 3, 1)] == [second, first, second]
    until_it_reads(second, "You won")
    assert until_it_reads(first, "You lost").glance.reads("Wins: 1")


def test_the_notes_mean_what_they_did(switch_on, room):
    (child,) = switch_on("tris-pass", "nrf")

    def from_the_start(*names):
        return child.restart().until("say_continue").tap("b").pick(*names)

    assert until_it_reads(from_the_start("captain", "rivals"), "LEONARDO").glance.reads("MIA 2027")
    assert from_the_start("options").until("item_sound_off").glance.reads("Language: English")
    until_it_reads(from_the_start("naval", "record"), "Hard: 2 of 5")
    assert child.tap("a").pick("radio", "yes").until("say_table").glance.reads("7", large=True)
    until_it_reads(from_the_start("solar", "hall"), "Pizza EEEEE")
    until_it_reads(child.tap("b").pick("options"), "Class names: No")
    for words in ("Computer: Hard", "Little ones: Yes", "Players: 22"):
        assert child.glance.reads(words)
    from_the_start("puzzles", "hard").until("side_puzzle_half")
    assert child.glance.reads("Solved: 3") and child.glance.reads("Best 3:35")
    finish(room, [PuzzlePlayer(child.tap("a").handheld, [], 0)])


@needs_ptys
def test_the_simulator_finds_its_saves_by_their_variable_and_their_names(tmp_path, room):
    shutil.copytree(SAVES / "voyage", tmp_path / "saves")  # Where Terminal's BATTAGLIA_SAVES is.
    child = Child(room)
    child.handheld.flash.data[:] = (SAVES / "voyage/rp2-1.nvm").read_bytes()
    question = child.until("say_continue").handheld.oled.rows()
    with Terminal(tmp_path, "--terminal") as terminal:
        wait_for(lambda: terminal.pixels() == question)
