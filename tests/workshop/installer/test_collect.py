"""Gathering children's work, and putting it on other boards."""

import shutil
import zipfile

import pytest

from extra_files import tris
from playing import child_with, choose
from pretend_boards import (  # noqa: F401
    FEATHER,
    PICO,
    change,
    command,
    files_in,
    make_board,
    mounted,
    no_real_drives,
    put,
    small_game_fixture,
)
from sim.payload import game_files
from workshop.cli import main
from workshop.installer.install import install
from workshop.installer.planner.compiled_in import as_source
from workshop.installer.planner.manifest import MANIFEST, manifest_of

TUNES, SPRITES = "game/tunes.txt", "game/sprites.txt"
WORK = {SPRITES: b"ship: #.#\n", "game/Mine/main.py": b"mine"}


def collect(*words):
    return main(["collect", *map(str, words)])


def installed(folder, files=(), **board):
    install(make_board(folder, **board))
    return put(folder, dict(files))


def with_line(path, line):
    stock = game_files()[path].read_bytes()
    return {path: stock + f"{line}\n".encode(), MANIFEST: manifest_of({path: stock})}


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_only_the_childs_own_work_is_collected(tmp_path, small_game):
    private = {"class.txt": "Anna", "settings.toml": "WIFI = 1", "backup-1/class.txt": "Ugo"}
    private |= {"secrets.py": "key", "game/._sprites.txt": "\0", "game/Mine/Thumbs.db": ""}
    before = files_in(drive := installed(tmp_path / "drive", WORK | private | {"code.py": "blink"}))
    assert collect(tmp_path / "class", drive) == 0 and files_in(drive) == before
    found = files_in(tmp_path / "class/board-E661")
    assert found.pop("battaglia-files.txt") and found == WORK | {"code.py": b"blink"}


@pytest.mark.parametrize("model", [PICO, FEATHER])
def test_a_game_named_like_a_module_is_collected_and_moved_out_of_its_way(
    tmp_path, small_game, capsys, model
):
    game = {"game/App/main.py": b"mine", "game/App/game.txt": b"name: Mine"}
    drive = installed(tmp_path / "drive", game, model=model)
    assert collect(tmp_path / "class", drive) == 0
    assert files_in(tmp_path / "class/board-E661").items() >= game.items()
    for words in ([], ["--from", put(tmp_path / "class/board-E661", WORK)]):
        capsys.readouterr()
        assert command(drive, *words) == 0
        assert "called game/app already; give this another name" in capsys.readouterr().out
        assert files_in(drive / "backup-1") == game and not (drive / "game/App").exists()


def test_an_empty_folder_named_like_a_module_is_moved_too(tmp_path, small_game):
    (installed(tmp_path / "drive") / "game/app").mkdir()
    assert install(tmp_path / "drive").plan.backups == ["game/app"]


def test_earlier_work_is_never_overwritten_or_repeated(tmp_path, small_game, capsys):
    drive = installed(tmp_path / "drive", uid="../x")
    assert collect(tmp_path / "class", drive) == 0 and not (tmp_path / "class").exists()
    assert "Nothing to collect" in capsys.readouterr().out
    for ship in ("#", "#", "##", "#"):
        collect(tmp_path / "class", put(drive, {SPRITES: f"ship: {ship}"}))
    ships = {path.parts[-3]: path.read_text() for path in tmp_path.glob(f"class/*/{SPRITES}")}
    assert ships == {"board-x": "ship: #", "board-x-2": "ship: ##"}
    assert capsys.readouterr().out.count("Already in") == 2


def test_work_is_not_collected_onto_a_board(tmp_path, small_game, capsys):
    before = files_in(drive := installed(tmp_path / "drive", WORK))
    assert collect(drive / "here", drive) == collect(drive) == collect(drive / "code.py") == 1
    assert len(capsys.readouterr().err.splitlines()) == 3 and files_in(drive) == before


@pytest.mark.parametrize("how", ["--all", "--watch"])
def test_a_class_is_collected_past_a_failure(tmp_path, small_game, monkeypatch, capsys, how):
    boards = [installed(tmp_path / f"CIRCUITPY{uid}", WORK, uid=uid) for uid in "123"]
    put(boards[1], {"boot_out.txt": ""})
    polls = iter(range(3))

    def sleep(seconds):
        if next(polls, None) is None:
            raise KeyboardInterrupt

    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounted(*boards))
    monkeypatch.setattr("workshop.installer.batch.time.sleep", sleep)
    assert collect(tmp_path / "class", how) == 1
    assert sorted(path.name for path in tmp_path.glob("class/*")) == ["board-1", "board-3"]
    assert capsys.readouterr().out.endswith("Boards read: 2. Failed: 1.\n")


@pytest.mark.parametrize("kind", ["drive", "collected", "zipped folder", "bare zip", "backslashes"])
def test_any_kind_of_source_gives_the_same_board(tmp_path, small_game, kind):
    leader = installed(tmp_path / "leader", WORK | {"class.txt": "Anna", "boot.py": "lock()"})
    collect(tmp_path / "class", leader)
    inside = files_in(tmp_path / "class") | {"__MACOSX/game/x": "", "board-E661/game/.DS_Store": ""}
    source = {
        "drive": leader,
        "collected": tmp_path / "class/board-E661",
        "zipped folder": zipped(tmp_path / "a.zip", inside),
        "bare zip": zipped(tmp_path / "b.zip", WORK | {"code.py": "x", "settings.toml": "y"}),
        "backslashes": zipped(tmp_path / "c.zip", {n.replace("/", "\\"): WORK[n] for n in WORK}),
    }[kind]
    assert command(drive := make_board(tmp_path / "drive"), "--from", source) == 0
    assert files_in(drive) == files_in(installed(tmp_path / "wanted", WORK))


def test_the_source_wins_a_clash_and_the_boards_other_work_stays(tmp_path, small_game, capsys):
    mine = {SPRITES: b"ship: .\nduck: #\n", "game/Mine/main.py": b"old", "game/Mine/x.txt": b"x"}
    drive = installed(tmp_path / "drive", mine | {"game/other/main.py": "other"})
    source = put(tmp_path / "leader", WORK)
    assert command(drive, "--from", source) == 0
    assert f"Not carried over: {SPRITES}:1: ship: " in capsys.readouterr().out
    assert (drive / SPRITES).read_text() == "ship: #.#\nduck: #\n"
    assert files_in(drive / "backup-1") == mine and files_in(drive / "game/Mine") == {
        "main.py": b"mine"
    }
    assert command(drive, "--from", source) == 0 and "up to date" in capsys.readouterr().out
    for said in ("Installed", "up to date"):
        assert command(drive, "--from", source, "--stock") == 0 and said in capsys.readouterr().out
    assert files_in(drive / "game") == files_in(installed(tmp_path / "wanted", WORK) / "game")


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"game/../../out.py": ""}, "outside the drive"),
        ({"/game/a.py": ""}, "outside the drive"),
        ({"game\\..\\..\\out.py": ""}, "outside the drive"),
        ({"game/c:/a.py": ""}, "no name for a file"),
        ({"game/a/nul.txt": ""}, "no name for a file"),
        ({"game/a./b.py": ""}, "no name for a file"),
        ({"game/a\nb.py": ""}, "no name for a file"),
        ({"game/a/B.py": "", "game/a/b.py": ""}, "twice"),
        ({"game/a": "", "game/a/b.py": ""}, "twice"),
        ({"game/a/big.txt": bytes(5_000_000)}, "the limit is 4 MB"),
        ({f"game/a/{number}": "" for number in range(2001)}, "2000 files"),
        ({"anna/game/a.py": "", "ugo/game/a.py": ""}, "such as anna"),
        ({"photo.jpg": ""}, "holds no game"),
        ({SPRITES: "ship: ###"}, "no edits or games"),
    ],
)
def test_a_bad_source_is_refused_in_one_line(tmp_path, small_game, capsys, files, reason):
    drive, source = make_board(tmp_path / "drive"), zipped(tmp_path / "work.zip", files)
    before = files_in(tmp_path)
    assert command(drive, "--from", source) == 1 and files_in(tmp_path) == before
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line


def test_what_is_no_folder_of_work_is_refused(tmp_path, small_game, capsys):
    put(
        tmp_path,
        {"noise.zip": "PK", "class/anna/game/a.py": "", "linked/game/a.py": "", "key": "k"},
    )
    (tmp_path / "linked/game/b.py").symlink_to(tmp_path / "key")
    zipped(tmp_path / "odd.zip", WORK, zipfile.ZIP_BZIP2)
    for name, reason in {
        "missing": "there is no",
        "noise.zip": "not a zip file",
        "odd.zip": "extract it first",
        "class": "such as anna",
        "linked": "is a link",
    }.items():
        assert command(make_board(tmp_path / "drive"), "--from", tmp_path / name) == 1
        assert reason in capsys.readouterr().err


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({TUNES: "; Mine\nwin: C5\nmiss: Z9\n"}, f"{TUNES}:3: "),
        ({"game/naval/texts_en.txt": "\nbig_miss: " + "W" * 30}, "game/naval/texts_en.txt:2: "),
        (tris("class State:", "class State"), "game/tris/main.py:"),
        (tris("def __init__", "def _init_"), "game/tris/main.py:"),
        (with_line("game/naval/computer.py", "def choose(*words): return 999"), "computer.py:"),
        (with_line("game/naval/fleets.py", "FLEETS = FLEETS[5]"), "game/naval/fleets.py:"),
        (with_line("game/home/title.py", "1 // 0"), "game/home/title.py:"),
    ],
)
def test_a_slip_in_the_source_spreads_to_no_board(tmp_path, capsys, files, place):
    drive = make_board(tmp_path / "drive")
    assert command(drive, "--from", put(tmp_path / "work", files)) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert place in line and list(files_in(drive)) == ["boot_out.txt"]


def test_code_that_cannot_be_tried_is_named_and_installed(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("workshop.checker.sandbox.is_available", lambda: False)
    work = with_line("game/naval/computer.py", "# No sandbox has seen this.")
    drive = make_board(tmp_path / "drive")
    assert command(drive, "--from", put(tmp_path / "work", work)) == 0
    assert capsys.readouterr().out.count("game/naval/computer.py:1: Not tried: ") == 1
    assert b"No sandbox" in (drive / "game/naval/computer.py").read_bytes()


def test_two_games_with_one_number_both_play(tmp_path, room):
    def game(name):
        main = (
            f"from game import ui\ndef run(app, saved):\n    yield from ui.notice(app, '{name}!')"
        )
        return {f"game/{name}/game.txt": f"number: 4\nname: {name}", f"game/{name}/main.py": main}

    drive = installed(tmp_path / "drive", game("Dice"))
    assert command(drive, "--from", put(tmp_path / "work", game("Coin")), "--language", "en") == 0
    child = child_with(room, drive)
    for name in ("Dice", "Coin"):
        choose(child.restart().until("hint_start").tap("a", then_ms=500), name)
        assert child.tap("a", then_ms=500).glance.reads(name + "!")


def test_work_goes_from_a_pico_to_a_precompiled_zip_and_cannot_touch_the_computer(tmp_path):
    trap = f"try:\n    open({str(tmp_path / 'ran')!r}, 'w')\nexcept OSError:\n    pass\n"
    pico = change(installed(tmp_path / "pico", tris()), TUNES, "^miss:.*", "miss: C4 D4 E4")
    paths = [
        "game/tris/main.py",
        "game/naval/fleets.py",
        "game/naval/computer.py",
        "game/home/title.py",
    ]
    for path in [*paths, "hw/boards.py"]:
        put(pico, {path: (pico / path).read_text("utf-8") + trap})
    assert collect(tmp_path / "class", pico) == 0
    words = ("--from", tmp_path / "class/board-E661")
    assert command("--zip", tmp_path / "game.zip", "--precompile", *words) == 0
    shutil.unpack_archive(
        tmp_path / "game.zip", feather := make_board(tmp_path / "nrf", model=FEATHER)
    )
    arrived = as_source(files_in(feather))
    assert all(arrived[path] == (pico / path).read_bytes() for path in [*paths, TUNES])
    assert not (feather / "game/home/title.py").exists()
    assert install(put(feather, {"settings.toml": "BATTAGLIA_TABLE = 5"})).plan.is_empty
    assert not (tmp_path / "ran").exists()
