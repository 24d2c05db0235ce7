"""What the page takes from the installer: its planner, and all that only a PC can make for it."""

import sys
from pathlib import Path

from sim.payload import game_files
from sim.refusal import Refusal
from workshop.checker.trials import ROOT
from workshop.installer import planner
from workshop.installer.archive import papers
from workshop.installer.notice import notice_with
from workshop.installer.options import Options
from workshop.installer.released import RECORD


def assets() -> dict[str, object]:
    """Those under installer/ are the files of its sandbox, which studio/drive_host.py reads."""
    code = [*sorted(Path(planner.__file__).parent.glob("*.py")), ROOT / "sim/drive_names.py"]
    files: dict[str, object] = {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in (*code, ROOT / "sim/refusal.py")
    }
    # A file is stored once, and those of the game's own drive are there already.
    places = {(name, path.read_bytes()): name for name, path in game_files().items()}
    builds: dict[str, dict[str, str]] = {}
    for build, program in _programs().items():
        for path, content in program.items():
            if (path, content) not in places:
                places[path, content] = f"builds/{build}/{path}"
                files[places[path, content]] = content
        builds[build] = {path: places[path, content] for path, content in program.items()}
    for sh1106 in (False, True):
        for upside_down in (False, True):
            files[f"notices/{sh1106}-{upside_down}"] = notice_with("$pins", sh1106, upside_down)
    files |= {
        "builds.json": builds,
        "released.jsonl": RECORD.read_bytes(),
        "settings-template.toml": Options().new_settings(b""),
    }
    return {f"installer/{path}": content for path, content in files.items()} | {
        f"papers/{path}": content for path, content in papers(Options()).items()
    }


def _programs() -> dict[str, dict[str, bytes]]:
    programs = {"source": Options().sources()}
    try:
        hosts = {
            "modules": Options().precompiling(small_drive=False),
            "small_modules": Options().precompiling(small_drive=True),
        }
    except Refusal:
        print(
            "This PC has no mpy-cross: the page will refuse boards short of room.",
            file=sys.stderr,
        )
        return programs
    return programs | {build: host.compiled({}) for build, host in hosts.items()}
