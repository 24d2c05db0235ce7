"""One text, as the gallery shows it and as the checks judge it."""

from game.checks.files import slips_in
from game.gallery import views
from game.gallery.files import TEXTS
from lib.entries import entries
from workshop.web.studio.previews import Easel, preview

_ABOUT_ROOM = ("too_tall", "too_wide", "no_letter")

# The gallery writes a name, a line and a file around the text. Here they would only be in the way.
views._label = lambda *arguments: None


class _OneText:
    """All that the gallery asks of an open file."""

    kind = TEXTS

    def __init__(self, path: str) -> None:
        self.path = path
        ((self._name, _, self._rows),) = entries(path)

    def place(self, at: int) -> tuple[str, int]:
        return self._name, 1

    def rows(self, at: int) -> list[str]:
        return self._rows or [""]


def look(language: str, path: str) -> dict[str, object]:
    """The file is a draft that holds just this text."""

    def draw(easel: Easel) -> list[str]:
        # The page gives the verdict, since the gallery's overlooks a missing letter.
        easel.say = lambda name, *values: ""  # type: ignore[method-assign]
        views.show(easel, _OneText(path), 0, playing=True)  # type: ignore[arg-type]
        slips = [slip for slip in slips_in(path, easel.screen) if slip.why in _ABOUT_ROOM]
        return [easel.warning(slip.why, *slip.values) for slip in slips]

    return preview(language, draw)
