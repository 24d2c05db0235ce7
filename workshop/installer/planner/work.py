"""Tells a child's work from the stock game, on a drive or in a copy of one. It runs none of it."""

from __future__ import annotations

import re
from collections import OrderedDict

from sim.drive_names import module_of, precompiled_of
from workshop.installer.planner.compiled_in import GAME_ROW, as_source, game_digest
from workshop.installer.planner.edits import WHOLE, Edit, changes_in
from workshop.installer.planner.manifest import MANIFEST, digest, digests_in
from workshop.installer.planner.old_games import GAMES_PY, game_txts
from workshop.installer.planner.paths import (
    EDITABLE,
    folders_of,
    is_in_game,
    is_linked,
    is_own_build,
)
from workshop.installer.planner.pieces import LABEL_LETTERS, has_pieces, numbered

if False:  # Only for annotations.
    from collections.abc import Container, Mapping

    from workshop.installer.planner.host import Host

MOST_KB, MOST_LINES = 64, 2000  # Of one edited file: several times the largest stock one.
_DEFINED = re.compile(r"(def|class)\s+(\w+)\s*[(:]")
_ASSIGNED = re.compile(r"(\w+)\s*=\s*([^=].*)")


class Problem:
    """A slip that the checker has found, or the reason why some work cannot stay."""

    def __init__(
        self, path: str, line: int, words: str, stops: bool = True, untried: bool = False
    ) -> None:
        self.path = path
        self.line = line
        self.words = words
        self.stops = stops  # False if the game plays on, and only looks or sounds wrong.
        self.untried = untried  # No mistake: it only tells of code that could not be tried.

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.words}"


def about(edit: Edit, words: str, line: int = 0) -> Problem:
    name = edit.name + ": " if edit.name and edit.name not in words else ""
    return Problem(edit.typed_in, line or edit.line, name + words)


class Work:
    def __init__(self) -> None:
        self.edited: dict[str, bytes] = {}  # Stock files, as they were found.
        self.bases: dict[str, str] = {}  # The digest that each began with.
        self.outdated: set[str] = set()  # Of those, the ones that are only an older game's.
        self.up_to_date: set[str] = set()  # And the ones that lack nothing new.
        self.own: dict[str, bytes] = {}  # Files that the game does not have.
        self.converted: set[str] = set()  # Own, and made from an old games.py.
        self.misnamed: dict[str, bytes] = {}  # Own, but in the game's way.
        self.edits: list[Edit] = []
        self.lost: list[Problem] = []  # What cannot be carried over, and why.
        self.returning: list[str] = []  # Stock entries that a file lacks.

    def own_parts(self, stock: Mapping[str, bytes]) -> dict[str, list[str]]:
        """The own files, with those of a folder in game/ together under that folder's name."""
        ours = {path.rpartition("/")[0] for path in stock}
        parts: dict[str, list[str]] = OrderedDict()
        for path in sorted(self.own):
            folder = "/".join(path.split("/")[:2])
            is_game = path.lower().startswith("game/") and folder != path
            key = folder + "/" if is_game and folder.lower() not in ours else path
            parts.setdefault(key, []).append(path)
        return parts

    def marks(self) -> dict[str, str]:
        """By these, the next install knows each own file and each edit again."""
        marks = {path.lower(): digest(content) for path, content in self.own.items()}
        return marks | {edit.place: edit.digest for edit in self.edits}


def work_in(files: Mapping[str, bytes], host: Host, ours: Container[str] = ()) -> Work:
    """`ours` are paths that are known to hold no work."""
    stock, releases = host.sources(), host.releases()
    files = as_source(files)
    # A drive is blind to case.
    found = {path.lower(): content for path, content in files.items() if is_in_game(path)}
    listed = digests_in(found.pop(MANIFEST, b""))
    modules = set(map(module_of, stock))
    precompiled = set(map(precompiled_of, stock))
    folders = {folder for path in stock for folder in folders_of(path)}
    converted = game_txts(files)
    work = Work()
    work.converted = set(converted)
    for spelled in sorted(files):
        path, content = spelled.lower(), files[spelled]
        if path not in found or path in ours or (converted and path == GAMES_PY):
            continue
        if content == stock.get(path) or digest(content) == listed.get(path):
            continue
        versions = releases.digests_of(path)
        # A manifest lists no precompiled module, and so not the source that was copied beside one.
        is_dropped = versions and (precompiled_of(path) in found or not listed)
        if path in stock:
            work.edited[path] = content
            if base := listed.get(path) or _base_of_twin(path, listed, stock):
                work.bases[path] = base
            _read_edits(work, path, stock, host)
        elif releases.has(path, content):
            continue  # Of an older game, which was copied without its manifest.
        elif is_dropped or (path in listed and not path.endswith(".mpy")):
            work.edited[path], work.bases[path] = content, listed.get(path) or versions[-1]
            work.lost.append(Problem(path, 1, host.say("dropped_file")))
        elif path in listed or path in precompiled or is_own_build(path, content):
            continue  # Nobody types a precompiled module.
        elif taken := folders & {path} or modules & set(folders_of(path)):
            work.misnamed[spelled] = content
            work.lost.append(Problem(spelled, 1, host.say("name_taken", min(taken))))
        else:
            work.own[spelled] = content
    work.own.update(converted)
    return work


def _base_of_twin(path: str, listed: Mapping[str, str], stock: Mapping[str, bytes]) -> str | None:
    """Source that was copied beside today's precompiled module is taken for today's."""
    if GAME_ROW in listed and is_linked(path, stock[path]):
        return digest(stock[path]) if listed[GAME_ROW] == game_digest(stock) else None
    return None


def _read_edits(work: Work, path: str, stock: Mapping[str, bytes], host: Host) -> None:
    content, base = work.edited[path], work.bases.get(path)
    if host.releases().has(path, content) and base != digest(stock[path]):
        work.outdated.add(path)  # It was copied without its manifest.
        return
    if len(content) > MOST_KB * 1024 or len(content.splitlines()) > MOST_LINES:
        work.lost.append(Problem(path, 1, host.say("too_long", MOST_KB, MOST_LINES)))
        return
    text = tuple(line for _, line in numbered(content))
    if flaw := _flaw_in(path, "\n".join(text), base, stock[path], host):
        work.lost.append(Problem(path, 1, flaw))
    elif has_pieces(path):
        changes = changes_in(path, content, base, stock, host.releases())
        work.edits += changes.edits
        work.lost += [about(edit, host.say("dropped_entry")) for edit in changes.homeless]
        if changes.returning:
            work.returning.append(f"{path} ({', '.join(changes.returning)})")
        if changes.is_today:
            work.up_to_date.add(path)
    elif text != tuple(line for _, line in numbered(stock[path])):
        work.edits.append(Edit(path, WHOLE, text))
        work.up_to_date.add(path)


def _flaw_in(path: str, text: str, base: str | None, stock: bytes, host: Host) -> str:
    """Why nothing of an edited file can stay. An editable one of any version still plays."""
    if not text.strip():
        return host.say("empty")
    if not path.endswith(".py"):
        return "" if has_pieces(path) else host.say("fixed")
    if path not in EDITABLE and base != digest(stock):
        return host.say("other_version")
    if not host.parses(text):
        return ""  # The checker says where, and how to mend it.
    names, needed = names_in(text), names_in(stock.decode())
    # An editable file may be older than some of today's names.
    if needed - names and not (path in EDITABLE and needed & names):
        return host.say("needs_name", min(needed - names))
    return ""


def names_in(code: str) -> set[str]:
    """What other modules may import from it: what it defines or sets at the margin."""
    names = set()
    for line in code.split("\n"):
        if not line[:1].strip():
            continue
        for statement in line[:LABEL_LETTERS].partition("#")[0].split(";"):
            rest = statement.strip()
            if defined := _DEFINED.match(rest):
                names.add(defined.group(2))
            while assigned := _ASSIGNED.match(rest):
                names.add(assigned.group(1))
                rest = assigned.group(2)
    return {name for name in names if not name.startswith("_")}
