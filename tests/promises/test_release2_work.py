"""A child's work in release 2 reaches today's game whole: on a drive, collected, or as a zip.

That release's installer and page made the archives. A drive's archive leaves out Adafruit's
libraries, and every file that is the same as in that release's commit.
"""

import tarfile

import pytest

from any_release import choose, until_it_reads
from playing import Child
from pretend_boards import files_in, make_board, no_real_drives, put  # noqa: F401
from release2_work import MORE_EDITS, play_the_own_games, see_the_exercises
from releases import RELEASE2, battaglia
from sim.drive import Drive

BOARD_EDITS = MORE_EDITS | {"hw/boards.py": '"my_board": ("Mine", "rp2", _PICO),'}

DIE_TXT = b"number: 6\nname_it: Dado\nname_en: The die\n"


def unpack(name, folder):
    with tarfile.open(RELEASE2 / name) as archive:
        archive.extractall(folder, filter="data")
    return folder


def old_drive(kind, release2, folder):
    unpack(f"drive-{kind}.tar.xz", folder)
    for line in (folder / "battaglia-files.txt").read_text(encoding="utf-8").splitlines()[1:]:
        path = line.split()[1]
        if (release2 / path).exists() and not (folder / path).exists():
            put(folder, {path: (release2 / path).read_bytes()})
    return folder


def lost(edits, drive):
    return [
        path for path, edit in edits.items() if edit.encode() not in (drive / path).read_bytes()
    ]


def play_it_all(room, drive):
    child = Child(room)
    child.handheld.drive = Drive(drive)
    return play_the_own_games(see_the_exercises(child.restart()))


def roll_the_die(child):
    """That game had a line in games.py, and no game.txt."""
    until_it_reads(choose(child, "The die"), "You rolled 7")


@pytest.mark.parametrize("kind", ["source", "precompiled"])
def test_an_edited_drive_is_upgraded_whole(release, room, tmp_path, capsys, kind):
    drive = old_drive(kind, release(2), tmp_path / "drive")
    before = files_in(drive)
    assert battaglia("install", drive, "--source") == 0
    after = files_in(drive)
    assert lost(BOARD_EDITS, drive) == []
    for path in ("class.txt", "settings.toml", "diary.txt"):
        assert after[path] == before[path]

    # This module has moved.
    engine = "game/title.py"
    assert after["backup-1/" + engine] == before[engine]
    assert after["game/dado/game.txt"] == DIE_TXT
    assert engine in capsys.readouterr().out

    assert battaglia("install", fresh := make_board(tmp_path / "fresh")) == 0
    code = {path for path in after if path.endswith((".py", ".mpy")) and "backup" not in path}
    own = {f"game/{game}/main.py" for game in ("counter", "dado", "sticks", "tris")}
    assert code - files_in(fresh).keys() == own
    assert not [folder for folder in drive.rglob("*/") if not any(folder.iterdir())]
    roll_the_die(play_it_all(room, drive))


def test_an_edited_drive_is_collected_without_an_upgrade(release, tmp_path):
    drive = old_drive("source", release(2), tmp_path / "drive")
    assert battaglia("collect", tmp_path / "work", drive) == 0
    now = files_in(tmp_path / "work/board-E661")
    then = files_in(unpack("collected.tar.xz", tmp_path / "then"))
    assert now["game/dado/game.txt"] == DIE_TXT
    work = then.keys() - {"battaglia-files.txt", "game/games.py"}
    assert [path for path in work if now.get(path) != then[path]] == []


def test_a_collected_folder_goes_onto_a_board(room, tmp_path):
    folder = unpack("collected.tar.xz", tmp_path / "board-E661")
    drive = make_board(tmp_path / "drive")
    assert battaglia("install", drive, "--language", "en", "--from", folder) == 0
    assert lost(BOARD_EDITS, drive) == [] and files_in(drive)["game/dado/game.txt"] == DIE_TXT
    roll_the_die(play_it_all(room, drive))


def test_a_saved_zip_is_checked_and_goes_onto_a_board(room, tmp_path):
    saved, drive = RELEASE2 / "battaglia-mia.zip", make_board(tmp_path / "drive")
    assert battaglia("check", saved) == 0
    assert battaglia("install", drive, "--language", "en", "--from", saved) == 0
    assert lost(MORE_EDITS, drive) == []
    play_it_all(room, drive)
