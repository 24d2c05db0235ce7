"""Plays the cartoon that a picture acts in, with the game's own player, a beat at each call."""

from binascii import hexlify
from os import listdir

from game.actors import actors_of
from game.cartoon import play
from game.scenes import Scenes
from game.sprites import load_sprites
from game.texts import LANGUAGES, Texts
from lib.slips import Slip
from sim.web.port.handheld import Handheld
from sim.web.studio.pictures import has_cartoons

if False:  # Only for annotations.
    from typing import Any

    from lib.hardware import Flow

_TITLE = "game/title.txt"
_handheld = Handheld()


class _Stagehand:
    """All that a cartoon asks of the game."""

    elapsed_ms = 1000  # So a beat is over at its first frame with nothing left to draw.
    busy = False
    screen = _handheld.screen

    def __init__(self, path: str, language: str) -> None:
        """It knows the texts of the file's folder, then those of the folders around it."""
        texts: Any = None
        steps = path.split("/")
        for folder in ["/".join(steps[:depth]) for depth in range(1, len(steps))]:
            for each in sorted(LANGUAGES, key=lambda other: other == language):
                ending = "_" + each + ".txt"
                for name in listdir(folder):
                    if name.endswith("texts" + ending):
                        stem = name[: -len(ending)]
                        texts = Texts(folder, LANGUAGES.index(each), texts, stem, later=True)
        self.say = texts.get


_app: "Any"
_film: "Flow[None]"


def start(path: str, name: str, language: str) -> bool:
    """False if the picture is in no cartoon, or a slip keeps that from playing."""
    global _app, _film
    screen, props = _handheld.screen, {}
    if (path, name) == ("game/sprites.txt", "title_ship"):
        path, name = _TITLE, "ship"
    if not has_cartoons(path):
        return False
    try:
        _app = _Stagehand(path, language)
        if path == _TITLE:
            props = {"ship": load_sprites(screen, "game", "title", last="title_ship")["title_ship"]}
        scenes = Scenes(_app, path, 64, props)
        list(scenes.read())
        for scene in scenes.names:
            if _acts_in(scenes, scene, name):
                screen.fill(0, 0, 128, 64, 0)
                _film = play(_app, scenes, scene)
                return True
    except (Slip, KeyError):  # The second is a title without its ship.
        pass
    return False


def _acts_in(scenes: Scenes, scene: str, name: str) -> bool:
    casting, picture = actors_of(scenes, scene), scenes.prop(name, 1)
    try:
        while True:
            next(casting)
    except StopIteration as end:
        return any(pose and pose[0] is picture for actor in end.value for pose in actor)


def beat() -> str:
    """The screen's pages, in hexadecimal."""
    _app.busy = True
    while _app.busy:
        _app.busy = False
        next(_film)
    _handheld.panel.refresh()
    return hexlify(_handheld.panel.pages).decode()
