"""The command works when installed, away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from sim.cli import main
from workshop.payload import game_files

ROOT = Path(__file__).parents[1]


def test_a_wheel_plays_and_leaves_pythons_code_module_alone(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)
    assert not list(site.glob("*.py"))
    program = (
        "import code, sim.cli, workshop.payload as payload\n"
        "print(code.InteractiveConsole, *payload.game_files().values(), sep='\\n')\n"
        "sim.cli.main(['match', '--rules', 'quick', '--turn', 'again'])"
    )
    environment = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run(
        [sys.executable, "-c", program],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )
    _, *files, result = done.stdout.splitlines() or [done.stderr]
    assert len(files) == len(game_files()) and all(
        Path(file).is_relative_to(site) for file in files
    )
    assert "results:" in result


@pytest.mark.parametrize(
    "words",
    [
        "nonsense",
        "match --loss 3",
        "match --games 0",
        "match --game solar --players 19",
        "match --players 30",
        "match --link ble --board raspberry_pi_pico",
        "match --game solar --names absent.txt",
        "bench",
        "fleet .",
    ],
)
def test_a_mistake_is_one_line_and_no_traceback(capsys, words):
    try:
        status = main(words.split())
    except SystemExit as stop:
        status = stop.code
    out, err = capsys.readouterr()
    assert (bool(status), out, err.count("\n")) == (True, "", 1)
