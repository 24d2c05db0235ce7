"""The game and a child's files in the form that one board gets: source, or precompiled."""

from __future__ import annotations

from collections import OrderedDict

from sim.drive_names import kept_source_of
from workshop.installer.planner.compiled_in import edited_modules, rows_for
from workshop.installer.planner.keeping import kept_of
from workshop.installer.planner.manifest import MANIFEST, manifest_of
from workshop.installer.planner.paths import to_list
from workshop.installer.planner.work import Work

if False:  # Only for annotations.
    from collections.abc import Mapping

    from workshop.installer.planner.host import Host


class Build:
    def __init__(self, host: Host, edited: Mapping[str, bytes]) -> None:
        stock = host.sources()
        program = stock
        self.work = OrderedDict(edited.items())  # A child's files, by their paths on this drive.
        self.rows: dict[str, str] = {}  # For the manifest, of what was compiled.
        if host.precompiles():
            modules = edited_modules(edited, stock)
            edits = to_compile(edited, stock)
            program = host.compiled(edits)
            self.rows = rows_for(edits, stock)
            self.work = OrderedDict(
                (kept_source_of(path) if path in edits else path, content)
                for path, content in edited.items()
                if path in edits or path not in modules
            )
        order = sorted(program, key=lambda path: (path == "code.py", path))
        self.program = OrderedDict((path, program[path]) for path in order)


def to_compile(edited: Mapping[str, bytes], stock: Mapping[str, bytes]) -> dict[str, bytes]:
    modules = edited_modules(edited, stock)
    return {path: content for path, content in modules.items() if content != stock[path]}


def files_to_drag(host: Host) -> dict[str, bytes]:
    """A whole install for an empty drive, with code.py last."""
    kept = kept_of(Work(), host)
    build = Build(host, kept.files)
    listed = to_list(build.program) | kept.bases_in(host.sources())
    files = OrderedDict([(MANIFEST, manifest_of(listed, build.rows))])
    files.update(build.work)
    files.update((path, new) for path, new in build.program.items() if path not in build.work)
    return files
