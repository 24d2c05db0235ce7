"""An edited module of the engine on a precompiled board, and tracing that board's errors."""

import io
import shutil

import pytest

from hw.crash import blame
from pretend_boards import (  # noqa: F401
    FEATHER,
    change,
    command,
    files_in,
    make_board,
    no_real_drives,
    put,
    small_game_fixture,
)
from workshop.checker import slips_in
from workshop.cli import main
from workshop.installer.compiler import linked
from workshop.installer.disk import Disk
from workshop.installer.install import install, is_up_to_date
from workshop.installer.options import Options

SOURCE, KEPT, MODULE = "game/title.py", "game/title.edited.py", "game/title.mpy"
TITLE = "def wave_flag():\n    return 'ours'\n"
MINE = TITLE.replace("ours", "mine") + "def sparkle(): pass\n"
APP = "from game.title import wave_flag\ndef _begin(): wave_flag()\n"


@pytest.fixture
def board(small_game, tmp_path):
    put(small_game, {SOURCE: TITLE, "game/app.py": APP})
    install(drive := make_board(tmp_path / "drive", model=FEATHER))
    return drive


@pytest.fixture
def edited(board):
    install(put(board, {SOURCE: MINE}))
    return board


def in_play(drive):
    """Whether it has the edit, just as a board that has never had anything else."""
    files = files_in(drive)
    return files[KEPT] == MINE.encode() and b"mine" in files[MODULE] and SOURCE not in files


def test_a_copied_module_is_compiled_in_and_its_source_is_kept(edited):
    assert in_play(edited) and not (edited / "backup-1").exists()
    code = (edited / MODULE).read_bytes()
    assert b"wave_flag" not in code and b"sparkle" in code  # The child's game may call this.
    assert is_up_to_date(edited, Options())


def test_a_second_module_and_a_changed_kept_one_are_compiled_in(edited):
    put(change(edited, KEPT, "mine", "anew"), {"game/app.py": APP + "print('more')\n"})
    install(edited)
    files = files_in(edited)
    assert b"anew" in files[MODULE] and b"more" in files["game/app.mpy"]
    assert not (edited / "backup-1").exists()


@pytest.mark.parametrize("again", [MINE.replace("mine", "anew"), TITLE])
def test_a_module_that_is_copied_again_wins_and_the_kept_one_is_backed_up(edited, again):
    install(put(edited, {SOURCE: again}))
    files = files_in(edited)
    assert files["backup-1/" + KEPT] == MINE.encode() and b"mine" not in files[MODULE]
    assert files.get(KEPT, TITLE.encode()) == again.encode() and SOURCE not in files


def test_a_file_of_that_name_in_a_childs_game_is_left_alone(board):
    before = files_in(put(board, {"game/mine/main.py": "1", "game/mine/main.edited.py": "2"}))
    assert install(board).plan.is_empty and files_in(board) == before


def test_it_goes_to_source_and_back(edited):
    before = files_in(edited)
    install(edited, Options(source=True))
    assert (edited / SOURCE).read_text() == MINE and not (edited / KEPT).exists()
    install(edited)
    assert files_in(edited) == before


def test_stock_backs_it_up(edited):
    install(edited, Options(stock=True))
    assert files_in(edited / "backup-1") == {KEPT: MINE.encode()}
    assert b"ours" in (edited / MODULE).read_bytes() and not (edited / KEPT).exists()


def test_it_is_collected_and_goes_into_a_zip(edited, tmp_path):
    assert main(["collect", str(tmp_path / "class"), str(edited)]) == 0
    assert (tmp_path / "class/board-E661" / SOURCE).read_text() == MINE
    for number, work in enumerate((edited, tmp_path / "class/board-E661")):
        assert command("--zip", tmp_path / "game.zip", "--precompile", "--from", work) == 0
        shutil.unpack_archive(tmp_path / "game.zip", tmp_path / str(number))
        assert in_play(tmp_path / str(number))


def test_a_cut_at_any_change_loses_nothing(board, tmp_path, monkeypatch):
    put(board, {SOURCE: MINE})
    left = 0

    def cut(real):
        def changing(*values):
            nonlocal left
            if (left := left - 1) == 0:
                raise KeyboardInterrupt
            real(*values)

        return changing

    for name in ("write", "move", "remove"):
        monkeypatch.setattr(Disk, name, cut(getattr(Disk, name)))
    install(shutil.copytree(board, tmp_path / "whole"))
    for changes in range(1, 1 - left):
        drive, left = shutil.copytree(board, tmp_path / str(changes)), changes
        with pytest.raises(KeyboardInterrupt):
            install(drive)
        install(drive)
        assert files_in(drive) == files_in(tmp_path / "whole"), changes


def test_check_says_to_install_again_until_the_board_has_the_edit(edited):
    def waiting(drive):
        return [
            slip.path
            for slip in slips_in(files_in(drive))
            if "battaglia install again" in slip.words
        ]

    assert waiting(edited) == []
    assert waiting(change(edited, KEPT, "mine", "anew")) == [KEPT]
    assert waiting(put(edited, {SOURCE: MINE})) == [SOURCE]


def test_the_error_screen_says_to_install_again(board, monkeypatch):
    monkeypatch.setattr(blame, "__file__", "hw/crash/blame.mpy")
    monkeypatch.chdir(put(board, {SOURCE: MINE}))
    _, path, _, words = blame.diagnosis(ImportError("can't import name Aa"), "")
    assert path == SOURCE and "install again" in words


def test_an_error_is_traced_to_its_real_names(edited, capsys, monkeypatch):
    spellings = linked(Options().sources(), {SOURCE: MINE.encode()}).spellings["game/app.py"]
    error = (
        'Traceback (most recent call last):\n  File "game/mine/main.py", line 4, in {own}\n'
        '  File "game/app.{suffix}", line 1, in {_begin}\n'
        "AttributeError: 'module' object has no attribute '{wave_flag}'\n"
    )
    shown = error.format(own=spellings["wave_flag"], suffix="mpy", **spellings)
    real = error.format(
        own=spellings["wave_flag"], suffix="py", **{name: name for name in spellings}
    )
    monkeypatch.setattr("sys.stdin", io.StringIO(shown))
    assert main(["trace", "--drive", str(edited)]) == 0
    assert capsys.readouterr().out == real != shown
    assert main(["trace", spellings["wave_flag"], "--drive", str(edited)]) == 0
    assert capsys.readouterr().out == "wave_flag: game/app.py, game/title.py\n"


def test_a_board_whose_code_is_not_known_is_not_traced(edited, small_game, capsys):
    words = ["trace", "Aa", "--drive", str(change(edited, KEPT, "mine", "anew"))]
    assert main(words) == 1 and "has changed since" in capsys.readouterr().err
    put(small_game, {SOURCE: TITLE + "# Newer"})
    assert main(words) == 1 and "another version" in capsys.readouterr().err
