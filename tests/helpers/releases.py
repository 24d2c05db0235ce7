"""The older releases, and what they left behind.

Everything in release1/ and release2/ was made by that release, or written for it. It must work
for ever, so it is never made again or changed.
"""

import pkgutil
import tomllib
from pathlib import Path

from pretend_boards import files_in

ROOT = Path(__file__).parents[2]
RELEASE2 = ROOT / "tests/promises/release2"
COMMITS = {1: "4dfa5e4", 2: "5d759d0"}


def battaglia(*words):
    """Runs the command that pip installs, and gives its exit status."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return pkgutil.resolve_name(project["scripts"]["battaglia"])([str(word) for word in words])


def listed(name):
    """The lines of one of release 2's lists, without its comments."""
    lines = (RELEASE2 / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def own_games(release2):
    """A drive's extra files: that release's example, and two games that follow its manual."""
    files = files_in(release2 / "examples") | files_in(RELEASE2 / "games")
    return {"game/" + path: content for path, content in files.items()}
