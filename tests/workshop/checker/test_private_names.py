"""`check` tells of a name that linking takes away, and linking takes none that is promised."""

import re

import pytest

from pretend_boards import files_in
from releases import RELEASE2, ROOT, listed
from workshop.checker import slips_in
from workshop.checker.private_names import private_name_slips
from workshop.installer.compiler import private_names
from workshop.installer.options import Options
from workshop.installer.planner.paths import EDITABLE

MAIN = "game/mine/main.py"


def told(code, **others):
    files = {MAIN: code.encode()} | others
    return [(slip.line, *slip.values) for slip in private_name_slips(files)]


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("from game.home.game_list import own_games", "own_games"),
        ("from lib.note_keys import FIRST_OWN as KEY", "FIRST_OWN"),
        ("def run(app, saved): app.apply_choices()", "apply_choices"),
        ("def run(app, saved): app.screen.stamp_frame()", "stamp_frame"),
        ("def run(app, elapsed_ms): return app.elapsed_ms + elapsed_ms", "elapsed_ms"),
        ("from game import two_players; two_players._chosen()", "_chosen"),
        # These are public where they are defined, but these modules only import them.
        ("from game.ui import A", "game.ui.A"),
        ("from game import ui as pages; pages.DOWN", "game.ui.DOWN"),
        ("from game.naval.rules import ACROSS", "game.naval.rules.ACROSS"),
    ],
)
def test_a_name_of_ours_is_told_at_its_line(code, name):
    assert told("\n" + code) == [(2, name)]


@pytest.mark.parametrize(
    "code",
    [
        "elapsed_ms = 0\ndef own_games(FIRST_OWN): return dict(stamp_frame=FIRST_OWN)",
        "class Mine:\n def stamp_frame(self): self.elapsed_ms = 0\nMine().stamp_frame().elapsed_ms",
        "def run(app, saved):\n app.elapsed_ms = 1\n return app.elapsed_ms",
        "from collections import namedtuple\nnamedtuple('P', 'x elapsed_ms')(1, 2).elapsed_ms",
        "from game.mine import more\nfrom game.mine.more import own_games\nmore.own_games()",
        "import clock\nclock.apply_choices()",
    ],
)
def test_the_childs_own_names_are_not_told(code):
    others = {"game/mine/more.py": b"def own_games(): pass", "lib/clock.mpy": b"C\6apply_choices\0"}
    assert told(code, **others) == []


def test_a_public_number_is_not_told_where_a_board_has_it():
    assert told("from lib.keys import A\nfrom game.two_players import DRAW") == []


def test_check_tells_it_of_a_computer_player_too():
    path = "game/solar/computer.py"
    code = (ROOT / path).read_bytes() + b"from lib.note_keys import FIRST_OWN\n"
    (slip,) = slips_in({path: code})
    assert (slip.path, slip.line) == (path, code.count(b"\n")) and "FIRST_OWN" in slip.words


def test_the_examples_and_the_editable_files_use_only_what_is_kept():
    games = files_in(ROOT / "examples") | files_in(RELEASE2 / "games")
    files = {f"game/{path}": content for path, content in games.items()}
    files |= {path: (ROOT / path).read_bytes() + b"\n" for path in EDITABLE}
    assert private_name_slips(files) == []


def test_every_name_that_the_manual_shows_is_kept():
    pages = [page for page in (ROOT / "docs").rglob("*.md") if "inside" not in page.parts]
    text = "".join(page.read_text("utf-8") for page in [ROOT / "README.md", *pages])
    code = "\n".join(re.findall(r"(?s)```python\n.*?```|(?<!`)`[^`\n]+`", text))
    shown = re.findall(r"(?:app|ui|radar|rules|dice|state)\.([\w.]+)|import ([\w, ]+)", code)
    promised = [line for line in listed("names.txt") if not line.startswith(("sim.", "handheld."))]
    names = set(re.findall(r"\w+", str(shown) + " ".join(promised)))
    assert len(names) > 150 and names & private_names(Options().sources()) == set()
