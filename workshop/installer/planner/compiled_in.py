"""Edited modules on a precompiled board. Source cannot run beside linked code, so the installer
compiles each one in, and keeps its source under a name that a board does not import.
"""

from __future__ import annotations

from sim.drive_names import kept_source_of, source_of
from workshop.installer.planner.manifest import MANIFEST, digest, digests_in
from workshop.installer.planner.paths import is_linked, is_own_build

if False:  # Only for annotations.
    from collections.abc import Mapping

# The manifest's rows for what was compiled. They name no file, since a listed one may be deleted.
GAME_ROW = "compiled/"


def game_digest(stock: Mapping[str, bytes]) -> str:
    """Tells one version's linked modules from another's."""
    return digest(b"\0".join(stock[path] for path in sorted(stock) if path.endswith(".py")))


def edited_modules(files: Mapping[str, bytes], stock: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those of the edited `files` that must be compiled in."""
    return {path: files[path] for path in files if path in stock and is_linked(path, files[path])}


def rows_for(edits: Mapping[str, bytes], stock: Mapping[str, bytes]) -> dict[str, str]:
    rows = {GAME_ROW + path: digest(content) for path, content in edits.items()}
    return rows | {GAME_ROW: game_digest(stock)}


def as_source(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """With each kept source under its module's name, unless that has been copied on again."""
    paths = {path.lower() for path in files}
    return {
        source_of(path): content
        for path, content in files.items()
        if source_of(path) == path or source_of(path).lower() not in paths
    }


def changed_since_install(files: Mapping[str, bytes]) -> list[str]:
    """The source files of a precompiled drive that the board is not running as they now are."""
    listed = digests_in(files.get(MANIFEST, b""))
    changed = []
    for twin in sorted(path for path in files if is_own_build(path, files[path])):
        path = twin[: -len("mpy")] + "py"
        kept = kept_source_of(path)
        if path in files:
            changed.append(path)
        elif kept in files and digest(files[kept]) != listed.get(GAME_ROW + path):
            changed.append(kept)
    return changed
