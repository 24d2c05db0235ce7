"""What the page takes from the installer, to read saved work and to write to a board."""

import sys
from dataclasses import replace
from pathlib import Path

from hw.boards import BOARDS
from sim.payload import KEPT_SOURCE, library_files
from sim.refusal import Refusal
from workshop.checker import MOST_FILE_BYTES
from workshop.installer import board, source
from workshop.installer.archive import papers
from workshop.installer.compiler import NEWEST_WITH_FORMAT, own_compiler
from workshop.installer.disk import OUR_FOLDERS, SCRATCH
from workshop.installer.install import STRAYS
from workshop.installer.notice import NOTICE, notice_with
from workshop.installer.options import Options
from workshop.installer.planner import screen, work
from workshop.installer.planner.compiled_in import GAME_ROW, game_digest
from workshop.installer.planner.manifest import MANIFEST, manifest_listing
from workshop.installer.planner.plan import LIBRARY, SECTOR
from workshop.installer.released import digests_of
from workshop.installer.settings import SETTINGS, with_presets


def assets() -> dict[str, object]:
    sources = Options().sources()
    usual, small = _precompiled()
    left_out = [path for path in usual if path not in small]
    folders = {
        "libraries": {path: sources[path] for path in library_files()},
        "modules": {path: new for path, new in usual.items() if new != sources.get(path)},
        "small_modules": {path: new for path, new in small.items() if new != sources.get(path)},
        "papers": papers(Options()),
    }
    notices = [
        [notice_with("$pins", sh1106, upside_down).decode() for upside_down in (False, True)]
        for sh1106 in (False, True)
    ]
    return {
        f"boards/{folder}/{path}": content
        for folder, files in folders.items()
        for path, content in files.items()
    } | {
        "boards/facts.json": _facts(sources, left_out),
        "boards/notices.json": notices,
        "python/workshop/installer/planner/screen.py": Path(screen.__file__).read_bytes(),
    }


def _precompiled() -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The usual program, and the one for a small drive."""
    try:
        compiler = own_compiler()
    except Refusal:
        print(
            "This PC has no mpy-cross: the page will refuse boards short of room.",
            file=sys.stderr,
        )
        return {}, {}
    usual = Options(compiler=compiler)
    return usual.build({}).program, replace(usual, small_drive=True).build({}).program


def _facts(sources: dict[str, bytes], left_out: list[str]) -> dict[str, object]:
    """The Facts of page/home/facts.ts. Each pattern must mean the same in JavaScript."""
    return {
        "board": {
            "bootBytes": board.BOOT_BYTES,
            "greeting": board.GREETING.pattern,
            "field": board.FIELD,
            "tooSmall": board.TOO_SMALL,
            "noHashlib": board.NO_HASHLIB,
            "supported": board.SUPPORTED,
            "littleRam": board.LITTLE_RAM,
            "psram": board.PSRAM,
            "smallDrive": board.SMALL_DRIVE,
            "oldest": board.OLDEST,
            "unfinished": board.UNFINISHED,
            "newestTried": board.NEWEST_TRIED,
            "newestWithFormat": NEWEST_WITH_FORMAT,
            "profiles": list(BOARDS),
            "notOnASmallDrive": left_out,
        },
        "drive": {
            "manifest": MANIFEST,
            "manifestHeader": manifest_listing({}).decode(),
            "notice": NOTICE,
            "scratch": SCRATCH,
            "settings": SETTINGS,
            "template": with_presets(b"", {}).decode(),
            "ourFolders": OUR_FOLDERS,
            "library": LIBRARY.pattern,
            "strays": list(STRAYS),
            "clusterBytes": SECTOR,
            "gameRow": GAME_ROW,
            "gameDigest": game_digest(sources),
            "keptSource": KEPT_SOURCE,
        },
        "zip": {
            "mostMb": source.MOST_MB,
            "mostFiles": source.MOST_FILES,
            "mostFileBytes": MOST_FILE_BYTES,
            "deepest": source.DEEPEST,
            "badName": source.BAD_NAME.pattern,
            "top": source.TOP.pattern,
        },
        "work": {
            "folders": work.FOLDERS,
            "never": work.NEVER_WORK.pattern,
            "mostKb": work.MOST_KB,
            "mostLines": work.MOST_LINES,
            "typed": list(filter(work.is_typed, sources)),
            "released": {path: digests for path in sources if (digests := digests_of(path))},
        },
    }
