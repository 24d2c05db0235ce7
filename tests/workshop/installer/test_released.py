"""The record of released files, by which an upgrade tells a child's edits from the old stock."""

import os

import pytest

from pretend_boards import RELEASES, unpacked
from sim.payload import game_files
from workshop.installer.planner.paths import is_in_game, is_typed
from workshop.installer.planner.pieces import BY_LINE, NAMELESS, has_pieces, pieces_of
from workshop.installer.released import RECORD, record_line


@pytest.mark.parametrize("commit", [*RELEASES, "5d759d0", "today"])
def test_every_version_of_an_editable_file_is_on_record(commit, tmp_path):
    paths = game_files()
    if commit != "today":
        folder = unpacked(commit, tmp_path)
        paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*")}
    dropped = set(filter(is_in_game, paths.keys() - game_files().keys()))
    lines = {
        record_line(name, path.read_bytes())
        for name, path in paths.items()
        if is_typed(name) or name in dropped
    }
    known = set(RECORD.read_text("utf-8").splitlines(keepends=True))
    if os.environ.get("UPDATE_RELEASED"):
        known |= lines
        RECORD.write_text("".join(sorted(known)), "utf-8", newline="\n")
    assert len(lines) > 10
    unknown = sorted(line.split('"')[1] for line in lines - known)
    assert not unknown, "run UPDATE_RELEASED=1 pytest tests/workshop/installer/test_released.py"


def test_every_stock_file_is_cut_into_named_pieces_that_make_it_whole():
    for name, path in game_files().items():
        if has_pieces(name):
            pieces = pieces_of(name, path.read_bytes())
            lines = [text for piece in pieces for _, text in piece.lines]
            assert lines == [line.rstrip() for line in path.read_text("utf-8").splitlines()]
            assert name in BY_LINE or NAMELESS not in [piece.key for piece in pieces], name
