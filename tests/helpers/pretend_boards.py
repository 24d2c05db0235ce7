"""Pretend boards and compilers for the installer's tests."""

import io
import os
import re
import subprocess
import sys
import tarfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from hatchling.builders.wheel import WheelBuilder

from hw.boards import BOARDS
from workshop.cli import main
from workshop.installer import released

RELEASES = ("4dfa5e4", "25fde22")
PICO = ("Raspberry Pi Pico with rp2040", "raspberry_pi_pico")
PICO_W = ("Raspberry Pi Pico W with rp2040", "raspberry_pi_pico_w")
FEATHER = ("Adafruit Feather nRF52840 Express with nRF52840", "feather_nrf52840_express")
SMALL_GAME = {
    "code.py": "import game.app\n",
    "game/__init__.py": "",
    "game/app.py": "print('version one')\n",
    "hw/boards.py": "BOARDS = {}\n",
    "game/sprites.txt": "ship: ###\n",
    "lib/adafruit_text/__init__.py": "WIDTH = 6\n",
    "lib/adafruit_text/label.py": "class Label: pass\n",
}


@pytest.fixture(autouse=True)
def no_real_drives(monkeypatch):
    """No test may find a board that is really plugged in, or wait for a real disk."""
    monkeypatch.setattr("psutil.disk_partitions", lambda all: [])
    monkeypatch.setattr(os, "fsync", lambda handle: None)


@pytest.fixture(name="small_game")
def small_game_fixture(tmp_path, monkeypatch):
    """A folder that is installed in place of the real game, and can become another version."""
    source = put(tmp_path / "source", SMALL_GAME)
    module = "workshop.installer.options"
    monkeypatch.setattr(f"{module}.library_files", dict)
    monkeypatch.setattr(f"{module}.game_files", lambda: {n: source / n for n in files_in(source)})
    monkeypatch.setattr(f"{module}._checked", lambda *_, **__: ())
    return source


def unpacked(commit, folder):
    """This project as it was. Skips the test where git does not have it."""
    try:
        packed = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[2])
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"commit {commit} is absent")
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        archive.extractall(folder, filter="data")
    return folder


def on_record(files, folder, monkeypatch):
    """Makes these the only files that were ever released."""
    lines = [released.record_line(path, text.encode()) for path, text in files.items()]
    put(folder, {"released.jsonl": "".join(lines)})
    monkeypatch.setattr(released, "RECORD", folder / "released.jsonl")


def change(folder, path, pattern, new):
    """As a child's editor would."""
    text, times = re.subn(pattern, new, (folder / path).read_text("utf-8"), count=1, flags=re.M)
    assert times, f"{pattern} is not in {path}"
    return put(folder, {path: text})


def make_board(folder, files=(), model=PICO, version="10.2.1", uid="E661"):
    greeting = f"Adafruit CircuitPython {version} on 2026-05-01; {model[0]}"
    put(folder, {"boot_out.txt": f"{greeting}\r\nBoard ID:{model[1]}\r\nUID:{uid}\r\n"})
    return put(folder, dict(files))


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def files_in(folder):
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def command(*words):
    return main(["install", *map(str, words)])


def fake_compiler(folder, header=b"C\x06\x00\x1f") -> Path:
    """Writes the header, the name for tracebacks and the source."""
    script = folder / "compiler.py"
    script.write_text(
        "import sys\n"
        "if sys.argv[1] == '--version': sys.exit(print('CircuitPython 10.2.1; mpy v6.3'))\n"
        "words = dict(zip(sys.argv, sys.argv[1:]))\n"
        "source = open(sys.argv[-1], 'rb').read()\n"
        "if b'oops' in source: sys.exit('SyntaxError: invalid syntax')\n"
        f"open(words['-o'], 'wb').write({header!r} + words['-s'].encode() + b'|' + source)\n"
    )
    run = f'"{sys.executable}" -IS "{script}"'
    program = folder / ("mpy-cross.bat" if os.name == "nt" else "mpy-cross")
    program.write_text(f"@{run} %*\n" if os.name == "nt" else f'#!/bin/sh\nexec {run} "$@"\n')
    program.chmod(0o755)
    return program


def install_wheel(folder):
    (wheel,) = WheelBuilder(str(Path(__file__).parents[2])).build(
        directory=str(folder), versions=["standard"]
    )
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index"]
    subprocess.run([*pip, "--target", "site", wheel], cwd=folder, check=True, capture_output=True)
    return folder / "site"


def mounted(*folders, kind="vfat"):
    return [SimpleNamespace(device=f"/dev/{f}", mountpoint=str(f), fstype=kind) for f in folders]


def move_pin(monkeypatch, old, new):
    name, family, pins = BOARDS[PICO[1]]
    moved = " ".join(new if pin == old else pin for pin in pins.split())
    monkeypatch.setitem(BOARDS, PICO[1], (name, family, moved))
