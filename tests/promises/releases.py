"""The older releases, and the `battaglia` command as pip installs it."""

import pkgutil
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
RELEASE2 = Path(__file__).parent / "release2"
COMMITS = {1: "4dfa5e4", 2: "5d759d0"}


def battaglia(*words):
    """Runs a command, and gives its exit status."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return pkgutil.resolve_name(project["scripts"]["battaglia"])([str(word) for word in words])


def listed(name):
    """The lines of one of release 2's lists, without its comments."""
    lines = (RELEASE2 / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def logs_of(handheld):
    return [bytes(log.data) for log in handheld.globals["app"].line.link.logs]


def all_playing(players):
    return all(player.playing for player in players)
