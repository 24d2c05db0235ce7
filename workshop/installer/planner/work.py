"""Tells a child's work from the stock game, on a drive or in a copy of one. It runs none of it."""

import ast
import re
import warnings
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from sim.payload import LIBRARIES, precompiled_of
from workshop.checker import Slip
from workshop.checker.finding import printable
from workshop.installer.compiler import EDITABLE, is_linked, is_own_build
from workshop.installer.disk import folders_of
from workshop.installer.planner.compiled_in import GAME_ROW, as_source, game_digest
from workshop.installer.planner.edits import WHOLE, Edit, changes_in
from workshop.installer.planner.manifest import MANIFEST, digest, digests_in
from workshop.installer.planner.old_games import GAMES_PY, game_txts
from workshop.installer.planner.pieces import has_pieces, numbered
from workshop.installer.released import digests_of, was_released

FOLDERS = ("game", "hw", "lib")
MOST_KB, MOST_LINES = 64, 2000  # Of one edited file: several times the largest stock one.
NEVER_WORK = re.compile(
    rf"^lib/({'|'.join(LIBRARIES)}|adafruit_ble)([./]|$)"  # Release 1 installed the last.
    r"|/(\.|__pycache__)"
    r"|(/thumbs\.db|/desktop\.ini|\.pyi|~|\.crswap)$",  # The last is a browser's unfinished write.
    re.I,
)


def about(edit: Edit, words: str, line: int = 0) -> Slip:
    name = f"{edit.name}: " if edit.name and edit.name not in words else ""
    return Slip(edit.typed_in, line or edit.line, printable(name) + words)


@dataclass
class Work:
    edited: dict[str, bytes] = field(default_factory=dict)  # Stock files, as they were found.
    bases: dict[str, str] = field(default_factory=dict)  # The digest that each began with.
    own: dict[str, bytes] = field(default_factory=dict)  # Files that the game does not have.
    converted: set[str] = field(default_factory=set)  # Own, and made from an old games.py.
    misnamed: dict[str, bytes] = field(default_factory=dict)  # Own, but in the game's way.
    edits: list[Edit] = field(default_factory=list)
    lost: list[Slip] = field(default_factory=list)  # What cannot be carried over, and why.
    returning: list[str] = field(default_factory=list)  # Stock entries that a file lacks.
    up_to_date: set[str] = field(default_factory=set)  # Edited files that lack nothing new.

    def own_parts(self, stock: Mapping[str, bytes]) -> dict[str, list[str]]:
        """The own files, with those of a folder in game/ together under that folder's name."""
        ours = {str(PurePosixPath(path).parent) for path in stock}
        parts: dict[str, list[str]] = {}
        for path in self.own:
            folder = "/".join(path.split("/")[:2])
            is_game = path.lower().startswith("game/") and folder != path
            key = folder + "/" if is_game and folder.lower() not in ours else path
            parts.setdefault(key, []).append(path)
        return parts


def is_in_game(path: str) -> bool:
    """Whether work could be in this file. Settings, class lists and backups are never work."""
    first, slash, _ = path.lower().partition("/")
    return first in FOLDERS and not NEVER_WORK.search(path) if slash else first == MANIFEST


def is_typed(path: str) -> bool:
    """Whether this is one of the files that are meant for editing, in any version of the game."""
    return is_in_game(path) and (has_pieces(path) or path in EDITABLE)


def work_in(
    files: Mapping[str, bytes], stock: Mapping[str, bytes], ours: Container[str] = ()
) -> Work:
    """`stock` is today's game as source, and `ours` are paths that are known to hold no work."""
    files = as_source(files)
    # A drive is blind to case.
    found = {path.lower(): content for path, content in files.items() if is_in_game(path)}
    listed = digests_in(found.pop(MANIFEST, b""))
    modules = {path.removesuffix(".py") for path in stock}
    precompiled = set(map(precompiled_of, stock))
    folders = {folder for path in stock for folder in folders_of(path)}
    converted = game_txts(files)
    work = Work(converted=set(converted))
    for spelled, content in files.items():
        path = spelled.lower()
        if path not in found or path in ours or (converted and path == GAMES_PY):
            continue
        # A manifest lists no precompiled module, and so not the source that was copied beside one.
        is_dropped = digests_of(path) and (precompiled_of(path) in found or not listed)
        if content == stock.get(path) or digest(content) == listed.get(path):
            continue
        if path in stock:
            work.edited[path] = content
            if base := listed.get(path) or _base_of_twin(path, listed, stock):
                work.bases[path] = base
            _read_edits(work, path, stock)
        elif was_released(path, content):
            continue  # Of an older game, which was copied without its manifest.
        elif is_dropped or (path in listed and not path.endswith(".mpy")):
            work.edited[path], work.bases[path] = content, listed.get(path) or digests_of(path)[-1]
            work.lost.append(Slip(path, 1, "the game no longer has this file"))
        elif path in listed or path in precompiled or is_own_build(path, content):
            continue  # Nobody types a precompiled module.
        elif taken := folders & {path} or modules.intersection(folders_of(path)):
            work.misnamed[spelled] = content
            words = f"a part of the game is called {min(taken)} already; give this another name"
            work.lost.append(Slip(spelled, 1, words))
        else:
            work.own[spelled] = content
    work.own |= converted
    return work


def _base_of_twin(path: str, listed: Mapping[str, str], stock: Mapping[str, bytes]) -> str | None:
    """Source that was copied beside today's precompiled module is taken for today's."""
    is_today = is_linked(path, stock[path]) and listed.get(GAME_ROW) == game_digest(stock)
    return digest(stock[path]) if is_today else None


def _read_edits(work: Work, path: str, stock: Mapping[str, bytes]) -> None:
    content = work.edited[path]
    if was_released(path, content) and work.bases.get(path) != digest(stock[path]):
        return  # An older game, which was copied without its manifest.
    if len(content) > MOST_KB * 1024 or len(content.splitlines()) > MOST_LINES:
        words = f"it is over {MOST_KB} KB or {MOST_LINES} lines long"
        work.lost.append(Slip(path, 1, words))
        return
    text = tuple(line for _, line in numbered(content))
    if flaw := _flaw_in(path, "\n".join(text), work.bases.get(path), stock[path]):
        work.lost.append(flaw)
    elif has_pieces(path):
        changes = changes_in(path, content, work.bases.get(path), stock)
        work.edits += changes.edits
        gone = "today's game has changed or dropped this"
        work.lost += [about(edit, gone) for edit in changes.homeless]
        if changes.returning:
            work.returning.append(f"{path} ({', '.join(changes.returning)})")
        if changes.is_today:
            work.up_to_date.add(path)
    elif text != tuple(line for _, line in numbered(stock[path])):
        work.edits.append(Edit(path, WHOLE, text, typed_in=path))
        work.up_to_date.add(path)


def _flaw_in(path: str, text: str, base: str | None, stock: bytes) -> Slip | None:
    """Why nothing of an edited file can stay. An editable one of any version still plays."""
    if not text.strip():
        return Slip(path, 1, "it is empty")
    if not path.endswith(".py"):
        return None if has_pieces(path) else Slip(path, 1, "the game needs this file as it is")
    if path not in EDITABLE and base != digest(stock):
        return Slip(path, 1, "this code was edited in another version of the game")
    try:
        names = _names_in(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None  # The checker says where, and how to mend it.
    needed = _names_in(stock.decode())
    # An editable file may be older than some of today's names.
    if needed - names and not (path in EDITABLE and needed & names):
        return Slip(path, 1, f"the game needs {min(needed - names)}, which is missing")
    return None


def _names_in(code: str) -> set[str]:
    """What other modules may import from it."""
    with warnings.catch_warnings(action="ignore"):
        body = ast.parse(code).body
    names = {node.name for node in body if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    targets = [target for node in body if isinstance(node, ast.Assign) for target in node.targets]
    names |= {target.id for target in targets if isinstance(target, ast.Name)}
    return {name for name in names if not name.startswith("_")}
