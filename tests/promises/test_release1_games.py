"""A game made as release 1 taught, with a line in games.py."""

import re
import textwrap

from any_release import choose, until_it_reads
from playing import Child
from pretend_boards import command, make_board, no_real_drives, put  # noqa: F401
from sim.drive import Drive


def files_of_the_guide(project):
    """Those that the diffs on its page give."""
    page, files = (project / "docs/adding-a-game.md").read_text(encoding="utf-8"), {}
    for box in re.findall(r"(?s)```diff\n(.*?\n) *```", page):
        for part in textwrap.dedent(box).split("--- ")[1:]:
            path, *lines = part.splitlines()
            old, new = (
                "".join(line[1:] + "\n" for line in lines if line[0] != skip) for skip in "+-"
            )
            files[path] = (project / path).read_text("utf-8").replace(old, new) if old else new
    return files


def test_the_die_of_release_1s_guide(release, room, tmp_path):
    drive = make_board(tmp_path / "drive")
    assert command(drive, "--from", put(tmp_path / "work", files_of_the_guide(release(1)))) == 0
    game_txt = (drive / "game/dado/game.txt").read_text()
    assert game_txt == "number: 3\nname_it: Il dado\nname_en: The die\n"
    child = Child(room)
    child.handheld.drive = Drive(drive, extra=child.handheld.drive.extra)
    until_it_reads(choose(child.restart().open(), "The die"), "You rolled")
    assert child.tap("a b").shows("title_home")
