"""What the leader asked for, and the files that follow from it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sim.payload import game_files, kept_source_of, library_files
from workshop.checker import Slip
from workshop.installer.board import Board
from workshop.installer.compiler import NEWEST_WITH_FORMAT, Compiler, own_compiler
from workshop.installer.planner.compiled_in import edited_modules, rows_for
from workshop.installer.planner.keeping import Kept, kept_of, refuse_broken
from workshop.installer.planner.work import Work
from workshop.installer.small_drive import trimmed

CLASS_LIST = "class.txt"
STAMP_LENGTH = 32
SCREENS = ("SSD1306", "SH1106", "SSD1306-SPI", "SH1106-SPI")


def _new_stamp() -> str:
    """The last line of a class list. It looks blank, and differs from one run to the next.

    After "Reset for next class", a handheld hides its list until the file's bytes change.
    """
    return "".join(secrets.choice(" \t") for _ in range(STAMP_LENGTH))


@dataclass(frozen=True)
class Build:
    program: dict[str, bytes]
    work: dict[str, bytes]  # A child's files, by the paths that they have on this drive.
    rows: dict[str, str]  # For the manifest, of what was compiled.


@dataclass(frozen=True)
class Options:
    language: str | None = None
    table: int | None = None
    screen: str | None = None
    names: tuple[str, ...] = ()  # Already shortened. With none, a board keeps its list.
    list_stamp: str = field(default_factory=_new_stamp)  # One for all the boards of a run.
    remove_names: bool = False
    compiler: Compiler | None = None
    source: bool = False  # Whether even a board that is short of room is to get the game as source.
    small_drive: bool = False  # Whether the precompiled game is to spare the drive, not the heap.
    work: Work | None = None  # From another drive, to be put on this one.
    stock: bool = False  # Whether the board's own edits and games go to the backup.

    def suited_to(self, board: Board) -> "Options":
        """Source takes twice the drive, and compiling it on the board some 25 KB of heap."""
        is_tight = board.has_little_ram or board.has_small_drive
        if not (is_tight and (self.compiler or self.may_precompile(board))):
            return self
        compiler = self.compiler or own_compiler()
        return replace(self, compiler=compiler, small_drive=board.has_small_drive)

    def may_precompile(self, board: Board) -> bool:
        return not self.source and board.major <= NEWEST_WITH_FORMAT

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

    def sources(self) -> dict[str, bytes]:
        """The game and its libraries by their path on the drive, with code.py last."""
        sources = library_files() | game_files()
        order = sorted(sources, key=lambda path: (path == "code.py", path))
        return {path: sources[path].read_bytes() for path in order}

    def build(self, edited: Mapping[str, bytes]) -> Build:
        """The sources and the `edited` files, as this board gets them."""
        stock = self.sources()
        if not self.compiler:
            return Build(stock, dict(edited), {})
        modules = edited_modules(edited, stock)
        edits = {path: content for path, content in modules.items() if content != stock[path]}
        program = self.compiler.precompile(stock, edits, self.small_drive)
        program = trimmed(program, stock) if self.small_drive else program
        work = {
            kept_source_of(path) if path in edits else path: content
            for path, content in edited.items()
            if path in edits or path not in modules
        }
        return Build(program, work, rows_for(edits, stock))
