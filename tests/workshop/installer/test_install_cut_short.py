"""Pulling the cable at every step of an install, and what the board then shows."""

import contextlib
import errno
import os
import shutil
from itertools import count, takewhile

import pytest

from pretend_boards import (  # noqa: F401
    FEATHER,
    PICO,
    files_in,
    make_board,
    no_real_drives,
    on_record,
    put,
    small_game_fixture,
)
from sim.drive import Drive
from sim.parts.oled import Oled
from sim.refusal import Refusal
from sim.room import Room
from workshop.installer.disk import Disk
from workshop.installer.install import install
from workshop.installer.options import Options
from workshop.installer.planner.pieces import MISSIONS
from workshop.installer.planner.plan import is_notice
from workshop.installer.planner.work import work_in


class Unplugged(BaseException):
    """No handler gets to tidy up after it."""


def unplug_at(step, patch):
    """Each write counts three times: before it, when the file is empty, and half way."""
    steps = count()
    write = Disk.write

    def torn_write(disk, path, content):
        for part in (None, b"", content[: len(content) // 2]):
            if next(steps) == step:
                put(disk.root, {} if part is None else {path: part})
                raise Unplugged
        write(disk, path, content)

    def guarded(change):
        def attempt(*words, **more):
            if next(steps) == step:
                raise Unplugged
            return change(*words, **more)

        return attempt

    patch.setattr(Disk, "write", torn_write)
    for name in ("replace", "unlink", "rmdir"):
        patch.setattr(os, name, guarded(getattr(os, name)))


def split(drive):
    """The files in use, and the backed-up ones whichever folder they went to."""
    files = files_in(drive).items()
    saved = [(name.split("/", 1)[1], data) for name, data in files if name.startswith("backup-")]
    return {name: data for name, data in files if not name.startswith("backup-")}, sorted(saved)


@pytest.mark.parametrize("upgrade", [False, True])
def test_an_interruption_at_any_step_is_noticed_and_mended(
    tmp_path, small_game, monkeypatch, upgrade
):
    start = make_board(tmp_path / "start", {"settings.toml": 'WIFI = "secret"', "main.py": "m"})
    if upgrade:
        put(small_game, {"game/old/gone.py": "old"})
        install(start)
        shutil.rmtree(small_game / "game/old")
        put(small_game, {"code.py": "import game.new\n", "game/app.py": "print('two')\n"})
        put(start, {"game/sprites.txt": "duck", "class.txt": "Ugo\n"})
    else:
        put(start, {"code.py": "mine", "code.txt": "also mine", "lib/adafruit_text/label.mpy": "C"})
    options = Options(table=4, names=("Anna", "Luca"))
    before = split(start)[0]
    install(whole := shutil.copytree(start, tmp_path / "whole"), options)
    for step in count():
        drive = shutil.copytree(start, tmp_path / str(step))
        try:
            with monkeypatch.context() as patch:
                unplug_at(step, patch)
                install(drive, options)
            break
        except Unplugged:
            files = split(drive)[0]
        assert b"secret" in files["settings.toml"]
        if "code.txt" in files and is_notice(files["code.txt"]):
            assert files["code.txt"].endswith(b"time.sleep(0.1)\n")
        else:
            spared = before.keys() - {"code.txt"}
            assert all(files[name] == before[name] for name in spared)
            assert files.keys() - before.keys() <= {"battaglia.tmp"}
        install(drive, options)
        assert split(drive) == split(whole), step
    assert step > 25


def test_an_interruption_at_any_step_loses_no_edit(tmp_path, small_game, monkeypatch):
    """An upgrade that moves an entry, drops one and changes one, with another's work on top."""
    old = {
        "game/tunes.txt": "a: 1\nb: 1\nc: 1\nd: 1\ne: 1\n",
        "game/more.txt": "z: 1\n",
        MISSIONS: "1: x\n2: y\n",
    }
    put(small_game, old)
    install(start := make_board(tmp_path / "start"))
    on_record(old, tmp_path, monkeypatch)
    put(small_game, {"game/tunes.txt": "a: 2\nb: 2\ne: 2\nf: 2\n", "game/more.txt": "z: 2\nc: 2\n"})
    mine = "a: mine\nb: 1\nc: mine\nd: mine\ne: mine\n"
    put(start, {"game/tunes.txt": mine, MISSIONS: "1: x\n", "game/own/main.py": "mine"})
    theirs = {"game/tunes.txt": b"e: theirs", "game/own/main.py": b"theirs"}
    options = Options(table=4, work=work_in(theirs, Options()))
    install(whole := shutil.copytree(start, tmp_path / "whole"), options)
    in_use, saved = split(whole)
    assert in_use["game/tunes.txt"] == b"a: mine\nb: 2\ne: theirs\nf: 2\n"
    assert in_use["game/more.txt"] == b"z: 2\nc: mine\n" and in_use[MISSIONS] == b"1: x\n"
    assert saved == [("game/own/main.py", b"mine"), ("game/tunes.txt", mine.encode())]
    for step in count():
        drive = shutil.copytree(start, tmp_path / str(step))
        with contextlib.suppress(Unplugged), monkeypatch.context() as patch:
            unplug_at(step, patch)
            install(drive, options)
            break
        install(drive, options)
        assert split(drive)[0] == in_use and set(split(drive)[1]) == set(saved), step
    assert step > 25


def test_code_py_is_written_last_and_every_file_is_flushed(tmp_path, small_game, monkeypatch):
    drive = make_board(tmp_path / "drive")
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda handle: flushed.append(os.fstat(handle).st_ino))
    install(drive)
    names = {(drive / name).stat().st_ino: name for name in files_in(small_game)}
    order = [names[inode] for inode in flushed if inode in names]
    assert set(order) == set(names.values()) and order[-1] == "code.py"


def test_a_file_that_is_spoilt_later_is_named(tmp_path, small_game):
    drive = make_board(tmp_path / "drive")

    def spoil(steps):
        for step in steps:
            yield step
            if step.path == "code.py":
                put(drive, {"game/app.py": "noise"})

    with pytest.raises(Refusal, match="game/app.py: it reads back differently"):
        install(drive, progress=spoil)
    assert (drive / "code.txt").exists()


def test_a_file_that_cannot_be_written_is_named(tmp_path, small_game, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    def fill_up(steps):
        monkeypatch.setattr(os, "fsync", full)
        return [step for step in steps if step.path == "code.py"]

    with pytest.raises(Refusal, match="code.py: No space left"):
        install(make_board(tmp_path / "drive"), progress=fill_up)


def test_an_unplugged_drive_is_not_made_anew_as_a_folder(tmp_path, small_game):
    drive = make_board(tmp_path / "drive")
    with pytest.raises(Refusal, match="plug the board in again"):
        install(drive, progress=lambda steps: shutil.rmtree(drive) or steps)
    assert not drive.exists()


def after_a_cut(folder, settings="", model=PICO, wiring=(), oled=None):
    """The screen, the console and the LED's states, with every file but the notice ruined."""

    def unplug(steps):
        yield from takewhile(lambda step: step.action != "write", steps)
        raise Unplugged

    with pytest.raises(Unplugged):
        install(make_board(folder, {"settings.toml": settings}, model), progress=unplug)
    ruined = dict.fromkeys(set(Drive().paths()) | {"settings.toml"}, "half a fi(")
    with Room() as room:
        handheld = room.add(board=model[1], drive=Drive(folder, ruined), oled=oled)
        handheld.wiring.update(wiring)
        room.run(600)
        led = set()
        for _ in range(10):
            room.run(50)
            led.add(handheld.led)
        assert not handheld.crash and led == {True, False}
        console = "".join(handheld.console)
        assert "interrotta" in console and "cut short" in console
        return handheld.oled.rows()


def test_the_notice_shows_on_any_screen_and_blinks_without_one(tmp_path, small_game):
    plain = after_a_cut(tmp_path / "plain")
    assert 500 < "".join(plain).count("#") < 2000
    assert after_a_cut(tmp_path / "feather", model=FEATHER, oled=Oled(address=0x3D)) == plain
    assert after_a_cut(tmp_path / "sh", "BATTAGLIA_SCREEN='sh1106'", oled=Oled("SH1106")) == plain
    moved = 'BATTAGLIA_PIN_SDA = "gpio8"\nBATTAGLIA_PIN_SCL = 9\nBATTAGLIA_ROTATION = "180"'
    turned = after_a_cut(tmp_path / "moved", moved, wiring={"SDA": "GP8", "SCL": "GP9"})
    assert [row[::-1] for row in reversed(turned)] == list(plain)
    assert "#" not in "".join(after_a_cut(tmp_path / "unwired", wiring={"SDA": "GP8"}))
