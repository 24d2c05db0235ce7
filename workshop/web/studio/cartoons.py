"""Plays the cartoon that a picture acts in, with the game's own player, a beat at each call."""

from os import listdir

from game.sprites import load_sprites
from game.ui.actors import actors_of
from game.ui.help import film
from game.ui.scenes import Scenes
from lib.slips import Slip
from lib.texts import LANGUAGES, Texts
from workshop.web.studio.pictures import has_cartoons
from workshop.web.studio.previews import Easel

if False:  # Only for annotations.
    from lib.hardware import Flow

_TITLE = "game/title.txt"
_easel: Easel
_film: "Flow[None]"


def start(path: str, name: str, language: str) -> bool:
    """False if the picture is in no cartoon, or a slip keeps that from playing."""
    global _easel, _film
    if (path, name) == ("game/sprites.txt", "title_ship"):
        path, name = _TITLE, "ship"
    if not has_cartoons(path):
        return False
    try:
        easel, props = Easel(language), {}
        easel.elapsed_ms = 1000  # So a beat is over at its first frame with nothing left to draw.
        _learn_texts(easel, path)
        if path == _TITLE:
            props["ship"] = load_sprites(easel.screen, "game", "title")["title_ship"]
        scenes = Scenes(easel, path, 64, props)
        list(scenes.read())
        for scene in scenes.names:
            if _acts_in(scenes, scene, name):
                _easel, _film = easel, film(easel, scenes, scene)
                return True
    except (Slip, KeyError):  # The second is a title without its ship.
        pass
    return False


def _learn_texts(easel: Easel, path: str) -> None:
    """Those of the file's folder come before those around it, and the child's language first."""
    steps = path.split("/")
    for folder in ["/".join(steps[:depth]) for depth in range(1, len(steps))]:
        for language in (1 - easel.language, easel.language):
            ending = "_" + LANGUAGES[language] + ".txt"
            for name in listdir(folder):
                if name.endswith("texts" + ending):
                    stem = name[: -len(ending)]
                    easel.texts = Texts(folder, language, easel.texts, stem, later=True)


def _acts_in(scenes: Scenes, scene: str, name: str) -> bool:
    casting, picture = actors_of(scenes, scene), scenes.prop(name, 1)
    try:
        while True:
            next(casting)
    except StopIteration as end:
        return any(pose and pose[0] is picture for actor in end.value for pose in actor)


def beat() -> str:
    """The screen's pages, in hexadecimal."""
    _easel.run(_film)
    _easel.panel.refresh()
    return bytes(_easel.panel.pages).hex()
