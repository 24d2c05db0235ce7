"""What the page's checks and its code editor take from the rest of the project."""

import builtins
from pathlib import Path

from game.kit import BUILT_IN
from sim.firmware import dialect
from workshop import checker
from workshop.checker.players import PLAYERS
from workshop.checker.policy import MOST_FILE_BYTES, TABLES
from workshop.installer.pieces import GENERATED
from workshop.payload import example_files

_SHARED = ("on_handheld.py", "policy.py", "rounds.py")
# A host may add others, such as `_`, and equal sources must make equal pages.
_BUILT_IN_NAMES = {name for name in vars(builtins) if name[0] != "_"} | {
    *("const", "__name__", "__file__", "__doc__", "__import__", "__debug__", "__class__")
}
# The page's MicroPython has these, and CircuitPython has not.
_PAGE_ONLY = {
    "": """abc asyncio base64 cmath copy datetime deflate fnmatch framebuf functools gzip hmac html
        inspect itertools js jsffi logging operator pathlib stat string tarfile types uctypes
        unittest uu vfs""",
    "binascii.": "a2b_hex b2a_hex",
    "collections.": "defaultdict MutableMapping",
    "gc.": "threshold",
    "hashlib.": "sha256",
    "math.": "factorial inf isclose nan tau",
    "micropython.": "mem_info qstr_info stack_use",
    "os.": "ilistdir mount path umount",
    "sys.": "print_exception",
    "time.": "gmtime sleep_ms sleep_us strftime ticks_add ticks_cpu ticks_diff ticks_ms ticks_us "
    "time_ns",
}
_MOST_COMPILED_BYTES = 28_000  # What a Pico compiles with 60 KB of its heap in use.


def assets() -> dict[str, object]:
    folder = Path(checker.__file__).parent
    return {
        "checks.json": {
            "mostFileBytes": MOST_FILE_BYTES,
            "mostCompiledBytes": _MOST_COMPILED_BYTES,
            "tables": TABLES,
            "players": PLAYERS,
            "builtInNames": sorted(_BUILT_IN_NAMES),
            "lackedMethods": sorted(dialect.METHODS),
            "lackedNames": sorted(dialect.NAMES),
            "pageOnly": [
                start + name for start, names in _PAGE_ONLY.items() for name in names.split()
            ],
        },
        "code.json": {"generated": GENERATED, "builtIn": BUILT_IN},
        **{f"python/workshop/checker/{name}": (folder / name).read_bytes() for name in _SHARED},
        **{f"example/{name}": path.read_bytes() for name, path in example_files().items()},
    }
