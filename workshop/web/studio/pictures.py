"""The drive's pictures, as the gallery finds them and the game reads them."""

from game.gallery.files import PICTURES, find
from game.home.game_list import BUILT_IN
from game.sprites import checked_name
from lib.entries import entries
from lib.slips import Slip
from workshop.web.studio.outline import described


def files() -> dict[str, object]:
    return {"paths": find(PICTURES, ""), "builtIn": BUILT_IN}


def has_cartoons(path: str) -> bool:
    return path.endswith(("title.txt", "help_pictures.txt"))


def sheet(path: str) -> dict[str, object]:
    """A Sheet of page/draw/pictures.ts. A picture with a slip has no rows."""
    pictures = []
    try:
        for title, line, rows in entries(path):
            if has_cartoons(path) and title.startswith("scene_"):
                continue
            picture: dict[str, object] = {"path": path, "title": title, "name": title}
            try:
                picture.update({"name": checked_name(path, title, line, rows), "rows": rows})
            except Slip as slip:
                picture["slip"] = described(slip)
            pictures.append(picture)
    except Slip as slip:
        return {"pictures": [], "slip": described(slip)}
    return {"pictures": pictures}
