"""Every slip in one edited file, found by the readers that the game itself uses.

`battaglia check` runs this too. Each reader is imported only for its own kind of file.
"""

from __future__ import annotations

from game.checks.names import name_slips
from game.home.game_list import BUILT_IN
from game.sprites import checked_name
from lib.entries import entries
from lib.lines import exists
from lib.loader import load
from lib.slips import NAME, Slip, raised_by

if False:  # Only for annotations.
    from collections.abc import Iterator

    from lib.hardware import Screen

_LABEL_WIDTH = 122
_ANYWHERE = ("side", "pick", "big", "wide")  # Somebody's own game may put these where it likes.


def slips_in(path: str, screen: Screen, thorough: bool = False) -> Iterator[Slip]:
    """Only if `thorough` are ships tried for room, which takes a board seconds."""
    name = path.rpartition("/")[2]
    try:
        if not exists(path):
            renamed = exists(path + ".txt")
            yield Slip(path + ".txt", 1, "second_txt") if renamed else Slip(path, 1, "no_file")
        elif name in ("fleets.py", "missions.txt"):  # Only their game can read these.
            yield from load("game." + path.split("/")[1] + ".checks").slips_in(path, thorough)
        elif name == "game.txt":
            yield from _game_txt(path, screen)
        elif name == "tunes.txt":
            yield from _tunes(path)
        elif "texts_" in name:
            yield from _texts(path, screen)
        else:
            yield from _pictures(path, screen)
    except Slip as slip:  # The rest of the file cannot be read.
        yield slip


def _game_txt(path: str, screen: Screen) -> Iterator[Slip]:
    for name, _, lines in entries(path):
        if name not in ("name", "name_it", "name_en", "number"):
            yield Slip(path, (name, NAME), "never_used", name, "name")
        elif len(lines) > 1:
            yield Slip(path, (name, 1), "no_colon")
        elif lines and (fitting := _fitting(screen, lines[0], _LABEL_WIDTH)) != lines[0]:
            yield Slip(path, (name, 0), "too_wide", fitting)


def _fitting(screen: Screen, line: str, width: int, large: bool = False) -> str:
    while screen.width_of(line, large) > width:
        line = line[:-1]
    return line


def _tunes(path: str) -> Iterator[Slip]:
    from lib.tunes.file import beats_of

    names = []
    for name, line, lines in entries(path):
        names.append(name)
        yield from raised_by(beats_of, path, line, lines)
    yield from name_slips(path, names, optional=True)


def _texts(path: str, screen: Screen) -> Iterator[Slip]:
    from game.checks.spaces import space_of

    own = path.count("/") > 1 and path.split("/")[1] not in BUILT_IN
    names, lacks_rows = [], False
    for name, _, lines in entries(path):
        names.append(name)
        if lacks_rows and "_" not in name:  # Every name of ours has one.
            yield Slip(path, (name, NAME), "name_or_row", name)
        lacks_rows = "_" in name and not lines
        width, most, large = space_of("" if own and name.split("_")[0] in _ANYWHERE else name)
        if name[:11] == "say_voyage_" and name[11:].isdigit():
            width = most = 9999  # A mission's words are cut into speech bubbles.
        if len(lines) > most:
            yield Slip(path, (name, most), "too_tall", name, most)
        for row, line in enumerate(lines):
            line = line.replace("{}", "1")
            if lacking := screen.lacks(line, large):
                yield Slip(path, (name, row), "no_letter", lacking[0])
            elif (fitting := _fitting(screen, line, width, large)) != line:
                yield Slip(path, (name, row), "too_wide", fitting)
    yield from name_slips(path, names)


def _pictures(path: str, screen: Screen) -> Iterator[Slip]:
    titles, slips = [], []
    moving = path.endswith(("title.txt", "help_pictures.txt"))
    for title, line, rows in entries(path):
        titles.append(title)
        if not (moving and title.startswith("scene_")):
            slips += raised_by(checked_name, path, title, line, rows)
            if path.endswith("menu_pictures.txt") and not title.endswith("_24x14"):
                slips.append(Slip(path, (title, NAME), "menu_size", title))
    yield from slips
    yield from name_slips(path, titles)
    if moving and not slips:
        yield from _scenes(path, screen)


class _Stagehand:
    """All that a scene asks of the handheld."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen

    def say(self, name: str) -> str:
        return name


def _scenes(path: str, screen: Screen) -> Iterator[Slip]:
    from game.ui.actors import actors_of
    from game.ui.scenes import Scenes

    title = path.endswith("title.txt")
    props = {"ship": screen.picture(1, 1)} if title else {}
    scenes = Scenes(_Stagehand(screen), path, 64 if title else 40, props)  # type: ignore[arg-type]
    list(scenes.read())
    for name in ["title"] if title else scenes.names:
        yield from raised_by(list, actors_of(scenes, name))
