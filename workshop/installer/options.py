"""What the leader asked for, and the files that follow from it."""

import secrets
from dataclasses import dataclass, field, replace

from sim.payload import game_files, library_files
from workshop.checker import Slip
from workshop.installer.board import Board
from workshop.installer.compiler import NEWEST_WITH_FORMAT, Compiler, own_compiler
from workshop.installer.keeping import Kept, kept_of, refuse_broken
from workshop.installer.work import Work

CLASS_LIST = "class.txt"
STAMP_LENGTH = 32
SCREENS = ("SSD1306", "SH1106", "SSD1306-SPI", "SH1106-SPI")
# A Pico W can use no radio, and has no room for the list by which misspelt names are found.
NOT_ON_A_SMALL_DRIVE = (
    *(
        "hw/wires/radio.mpy",
        "hw/wires/radio_uart.mpy",
        "game/umpire/radio_table.mpy",
    ),
    "game/checks/names.txt",
)


def _new_stamp() -> str:
    """The last line of a class list. It looks blank, and differs from one run to the next.

    After "Reset for next class", a handheld hides its list until the file's bytes change.
    """
    return "".join(secrets.choice(" \t") for _ in range(STAMP_LENGTH))


@dataclass(frozen=True)
class Options:
    language: str | None = None
    table: int | None = None
    screen: str | None = None
    names: tuple[str, ...] = ()  # Already shortened. With none, a board keeps its list.
    list_stamp: str = field(default_factory=_new_stamp)  # One for all the boards of a run.
    remove_names: bool = False
    compiler: Compiler | None = None
    source: bool = False  # Whether even a board with little RAM is to get the game as source.
    left_out: tuple[str, ...] = ()  # Files that this board does without.
    work: Work | None = None  # From another drive, to be put on this one.
    stock: bool = False  # Whether the board's own edits and games go to the backup.

    def suited_to(self, board: Board) -> "Options":
        """Compiling on the board takes some 25 KB of heap, which a small one cannot spare."""
        if self.source or board.major > NEWEST_WITH_FORMAT or not board.has_little_ram:
            return self
        left_out = NOT_ON_A_SMALL_DRIVE if board.has_small_drive else ()
        return replace(self, compiler=self.compiler or own_compiler(), left_out=left_out)

    def presets(self) -> dict[str, str]:
        chosen = {"LANGUAGE": self.language, "TABLE": self.table, "SCREEN": self.screen}
        return {f"BATTAGLIA_{key}": str(value) for key, value in chosen.items() if value}

    def class_list(self) -> bytes:
        return "".join(line + "\n" for line in (*self.names, self.list_stamp)).encode()

    def check(self) -> list[Slip]:
        """Refuses if the game or the work with it has a slip. Returns what was left untried."""
        return refuse_broken(self.sources(), self.work, self.language or "en")

    def kept(self, board: Work, settings: bytes = b"") -> Kept:
        language = self.language or "en"
        return kept_of(
            board,
            self.sources(),
            self.work,
            restore=self.stock,
            settings=settings,
            language=language,
        )

    def sources(self, radio: bool = False) -> dict[str, bytes]:
        """The game and its libraries by their path on the drive, with code.py last.

        `radio` adds adafruit_ble, for programs that use it. The game's own radio does not.
        """
        sources = library_files(radio) | game_files()
        order = sorted(sources, key=lambda path: (path == "code.py", path))
        return {path: sources[path].read_bytes() for path in order}

    def program(self, radio: bool = False) -> dict[str, bytes]:
        """The sources, as this board gets them."""
        files = self.sources(radio)
        files = self.compiler.precompile(files) if self.compiler else files
        return {path: content for path, content in files.items() if path not in self.left_out}
