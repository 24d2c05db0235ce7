"""Has a simulated handheld read a drive's pictures, tunes, texts, fleets, missions and games.

The code that runs is this project's. A child's is on the drive too, but is only read as text.
"""

from collections.abc import Mapping
from pathlib import Path

from game.home.edits import STOCK
from lib.slips import Slip
from sim.drive import Drive
from sim.payload import game_files
from sim.refusal import Refusal
from sim.room import Room
from workshop.checker.policy import FLEETS, is_only_read
from workshop.checker.python import fleets_in

_PROGRAM = Path(__file__).with_name("on_handheld.py")
_OURS = {
    "code.py": _PROGRAM.read_bytes(),
    "workshop/checker/winning.py": _PROGRAM.with_name("winning.py").read_bytes(),
}


class _Drive(Drive):
    def __init__(self, files: Mapping[str, str | bytes], gone: set[str]) -> None:
        self._gone = gone
        super().__init__(extra=files)

    def read(self, path: str) -> bytes | None:
        return None if path in self._gone else super().read(path)


def reader_slips(files: Mapping[str, bytes]) -> list[Slip]:
    own = game_files()
    # A whole drive of today has the list. An older one, or a child's work alone, lacks files.
    listed = (line.split()[-1] for line in own[STOCK].read_text(encoding="utf-8").splitlines())
    gone = {path for path in listed if path not in files} if STOCK in files else set()
    fleets = fleets_in(files.get(FLEETS, b"")) or fleets_in(own[FLEETS].read_bytes())
    theirs: dict[str, str | bytes] = {
        path: content for path, content in files.items() if is_only_read(path, own)
    }
    with Room() as room:
        handheld = room.add(drive=_Drive(theirs | _OURS, gone))
        handheld.globals["fleets"] = fleets
        room.run(1000)
        if "found" not in handheld.globals:
            raise Refusal(f"the files could not be checked: {handheld.crash.splitlines()[-1]}")
        return [Slip(s.path, s.line, s.why, *s.values) for s in handheld.globals["found"]]
