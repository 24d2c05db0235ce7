"""What the page hands to the installer's planner. for_boards.py makes the files that it reads.

The checker and the drive are outside this sandbox. So where the planner needs one of them, a
Question ends the call, and the page makes the same call again once it has told the answer.
"""

from __future__ import annotations

import json
from io import BytesIO

from lib.lines import lines_in, lines_of
from sim.refusal import Refusal
from workshop.checker.policy import MOST_FILE_BYTES, source_slip
from workshop.installer.planner.contents import Contents
from workshop.installer.planner.host import Host
from workshop.installer.planner.manifest import digest
from workshop.installer.planner.releases import Releases
from workshop.installer.planner.screen import look_of, notice_pins
from workshop.installer.planner.work import Problem
from workshop.web.studio.drive_words import WORDS

if False:  # Only for annotations.
    from collections.abc import Mapping
    from typing import Any

_MOST_SHOWN = 120  # Letters of a name from somebody's file.


class Question(Exception):
    """Its arguments are its kind, the key of its answer, and its subject."""


def bytes_of(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def text_of(content: bytes) -> str:
    """However it was saved."""
    return "\n".join(lines_in(BytesIO(content)))


def key_of(texts: Mapping[str, str]) -> str:
    return digest("\0".join(path + "\0" + texts[path] for path in sorted(texts)).encode())


class PageDrive(Contents):
    can_rename = False

    def __init__(self, files: Mapping[str, bytes], folders: list[str]) -> None:
        super().__init__()
        self.files = {path.lower(): path for path in files}
        self.folders = {path.lower(): path for path in folders}
        self._contents = files
        self.rooms: dict[int, bool] = {}  # The sizes that were tried, and whether each fitted.

    def read(self, path: str) -> bytes | None:
        return self._contents[self.files[path]] if path in self.files else None

    def has_room(self, size: int) -> bool:
        """A page can only find out by writing so much."""
        for tried, fitted in self.rooms.items():
            if size <= tried if fitted else size >= tried:
                return fitted
        raise Question("room", size, size)


class PageHost(Host):
    def __init__(self, language: str) -> None:
        self._language = language
        self._builds = json.loads(bytes_of("builds.json"))
        self._sources = self._program("source")
        self._releases = Releases(line for line in lines_of("released.jsonl") if line)
        self.build = "source"
        self.marks: dict[str, str] = {}
        # By the key of some changed files: their slips, or None if they stopped the checker.
        self.checks: dict[str, list[dict[str, Any]] | None] = {key_of({}): []}

    def _program(self, build: str) -> dict[str, bytes]:
        return {path: bytes_of(place) for path, place in self._builds[build].items()}

    def say(self, name: str, *values: object) -> str:
        italian, english = WORDS[name]
        shown = [str(value)[:_MOST_SHOWN] for value in values]
        return (italian if self._language == "it" else english).format(*shown)

    def sources(self) -> dict[str, bytes]:
        return self._sources

    def releases(self) -> Releases:
        return self._releases

    def earlier(self) -> Mapping[str, str]:
        return self.marks

    def parses(self, code: str) -> bool:
        try:
            compile(code, "code", "exec")
        except Exception:  # Also for a nest of brackets that is too deep.
            return False
        return True

    def problems_in(self, files: Mapping[str, bytes], try_code: bool = False) -> list[Problem]:
        """The page has tried its own work's code already, and has no check for settings."""
        changed = {
            path: content[: MOST_FILE_BYTES + 1]
            for path, content in files.items()
            if path.endswith((".py", ".txt")) and content != self._sources.get(path)
        }
        texts = {path: text_of(content) for path, content in changed.items()}
        key = key_of(texts)
        if key not in self.checks:
            raise Question("check", key, texts)
        slips = self.checks[key]
        if slips is None:
            raise Refusal(self.say("unchecked"))
        found = {(s["path"], s["line"], s["words"][self._language], s["stops"]) for s in slips}
        for path, content in changed.items():
            # The text does not show how a file was saved, which matters to a board's Python.
            is_code = path.endswith(".py") and content != texts[path].encode()
            if is_code and (slip := source_slip(path, content, path in self._sources)):
                found.add((path, slip.line, slip.words(self._language), True))
        return [Problem(*each) for each in sorted(found)]

    def precompiles(self) -> bool:
        return self.build != "source"

    def can_compile(self, edits: Mapping[str, bytes]) -> bool:
        return "modules" in self._builds and not edits

    def precompiling(self, small_drive: bool) -> PageHost:
        host = PageHost(self._language)
        host.work, host.marks, host.checks = self.work, self.marks, self.checks
        host.build = "small_modules" if small_drive else "modules"
        return host

    def compiled(self, edits: Mapping[str, bytes]) -> dict[str, bytes]:
        """Only the original game, which the PC that built the page has compiled."""
        if edits:
            raise Refusal(self.say("no_linker", min(edits)))
        if self.build not in self._builds:
            raise Refusal(self.say("no_compiler"))
        return self._program(self.build)

    def notice(self, board_id: str, settings: dict[str, str]) -> bytes:
        sh1106, upside_down = look_of(settings)
        pins = repr(notice_pins(board_id, settings)).encode()
        return bytes_of(f"notices/{sh1106}-{upside_down}").replace(b"$pins", pins)

    def new_settings(self, old: bytes) -> bytes:
        return old or bytes_of("settings-template.toml")
