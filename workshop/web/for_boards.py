"""What the page takes from the installer, to read saved work and to write to a board."""

import sys
from pathlib import Path

from hw.boards import BOARDS
from sim.payload import library_files
from sim.refusal import Refusal
from workshop.checker import MOST_FILE_BYTES
from workshop.installer import board, screen, source, work
from workshop.installer.archive import papers
from workshop.installer.compiler import NEWEST_WITH_FORMAT, own_compiler
from workshop.installer.disk import OUR_FOLDERS, SCRATCH
from workshop.installer.install import STRAYS
from workshop.installer.manifest import MANIFEST, manifest_listing
from workshop.installer.notice import NOTICE, notice_with
from workshop.installer.options import NOT_ON_A_SMALL_DRIVE, Options
from workshop.installer.plan import LIBRARY, SECTOR
from workshop.installer.released import digests_of
from workshop.installer.settings import SETTINGS, with_presets


def assets() -> dict[str, object]:
    sources = Options().sources()
    folders = {
        "libraries": {path: sources[path] for path in library_files(radio=False)},
        "modules": _modules(sources),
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
        "boards/facts.json": _facts(list(sources)),
        "boards/notices.json": notices,
        "python/workshop/installer/screen.py": Path(screen.__file__).read_bytes(),
    }


def _modules(sources: dict[str, bytes]) -> dict[str, bytes]:
    try:
        compiler = own_compiler()
    except Refusal:
        print(
            "This PC has no mpy-cross: the page will refuse boards short of RAM.",
            file=sys.stderr,
        )
        return {}
    return {
        path: code for path, code in compiler.precompile(sources).items() if path not in sources
    }


def _facts(paths: list[str]) -> dict[str, object]:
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
            "notOnASmallDrive": NOT_ON_A_SMALL_DRIVE,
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
            "typed": list(filter(work.is_typed, paths)),
            "released": {path: digests for path in paths if (digests := digests_of(path))},
        },
    }
