"""What `collect`, `check` and `install --from` make of the files that the web page saves."""

import json
import shutil

import pytest

from pretend_boards import (  # noqa: F401
    command,
    files_in,
    make_board,
    no_real_drives,
    put,
    small_game_fixture,
)
from releases import RELEASE2
from web_saving import MANIFEST, encoded, unzipped, zipped
from workshop.cli import main
from workshop.installer.planner.unpacking import CHILD_FILE

GAME = {"game/mine/main.py": "mine = 1\n"}


def saved_by(nickname, work=GAME):
    child = json.dumps({"nickname": nickname, "stored": {"save/1": "ff" * 4096}})
    return encoded({MANIFEST: "", CHILD_FILE: child} | work)


def battaglia(*words):
    return main(list(map(str, words)))


def test_a_folder_of_downloads_is_collected_whole_under_the_childrens_names(tmp_path, capsys):
    kept = {
        "battaglia-niccolò": saved_by("Niccolo\u0300"),
        "battaglia-niccolò-2": saved_by("NICCOLÒ", {}),
        "battaglia-con": saved_by("../CON\x1b"),
        "battaglia-mia": unzipped(RELEASE2 / "battaglia-mia.zip"),
    }
    first, second, third, _ = kept.values()
    downloads = put(tmp_path / "downloads", {"battaglia-a.zip": zipped(first), "other.zip": ""})
    put(downloads, {"battaglia-b.zip": zipped(second), "battaglia-cut.zip": zipped(first)[:-30]})
    put(downloads / "battaglia-extracted", third)
    shutil.copy(RELEASE2 / "battaglia-mia.zip", downloads)

    assert battaglia("collect", tmp_path / "class", downloads) == 1
    told = capsys.readouterr()
    assert "Files read: 4. Failed: 1." in told.out and "\x1b" not in told.out
    assert "battaglia-cut.zip is not a zip" in told.err
    assert battaglia("collect", tmp_path / "class", downloads / "battaglia-b.zip") == 0
    assert "Already in" in capsys.readouterr().out
    assert {each.name: files_in(each) for each in (tmp_path / "class").iterdir()} == kept


def test_check_takes_all_that_was_collected_and_says_whose_mistake_it_is(tmp_path, capsys):
    put(tmp_path / "battaglia-ada", saved_by("Ada", {}))
    put(tmp_path / "board-A1", {MANIFEST: "", "main.py": "blink = 1\n"})
    assert battaglia("check", tmp_path) == 0
    put(tmp_path / "battaglia-ugo", saved_by("Ugo", {"game/tunes.txt": "miss: do ree\n"}))
    put(tmp_path / "board-E661", {MANIFEST: "", "game/tunes.txt": "\nmiss: faa\n"})
    put(tmp_path, {"battaglia-eva.zip": zipped(saved_by("Eva", {"game/tunes.txt": "miss: mii"}))})
    capsys.readouterr()
    assert battaglia("check", tmp_path) == 1
    told = capsys.readouterr().out
    assert "battaglia-eva.zip/game/tunes.txt:1: mii is not a note" in told
    assert "battaglia-ugo/game/tunes.txt:1: ree is not a note" in told
    assert "board-E661/game/tunes.txt:2: faa is not a note" in told and "ada" not in told


def test_install_says_what_cannot_go_to_a_board(tmp_path, small_game, capsys):
    saved = put(tmp_path, {"a.zip": zipped(saved_by("Ada"))}) / "a.zip"
    assert command(drive := make_board(tmp_path / "drive"), "--from", saved) == 0
    assert "Ada's captains, matches and stars" in capsys.readouterr().out
    assert encoded(GAME).items() <= files_in(drive).items() and CHILD_FILE not in files_in(drive)


@pytest.mark.parametrize("damaged", ["", "[]", '{"nickname": 1, "stored": {}}', b"\xff"])
def test_a_damaged_child_file_is_named(tmp_path, capsys, damaged):
    saved = put(tmp_path, {"a.zip": zipped(GAME | {CHILD_FILE: damaged})}) / "a.zip"
    assert battaglia("check", saved) == battaglia("collect", tmp_path / "class", saved) == 1
    assert capsys.readouterr().err.count(f"{CHILD_FILE} in {saved} is damaged") == 2
