"""A menu of pictures in a ring: the chosen one is large, between its two neighbours."""

from __future__ import annotations

from game import ui
from game.sprites import checked_name
from lib.entries import entries, mistake, optional_entries
from lib.keys import ANSWERS, DOWN, RIGHT, A
from lib.texts import LANGUAGES

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow

_WIDTH, _HEIGHT = 24, 14
_SIZE = "_24x14"
_FILE = "/menu_pictures.txt"


class PictureMenu:
    def __init__(self, app: Kit, names: list[str]) -> None:
        """A game's own menu_pictures.txt and menu_texts come before what all games share."""
        self._app = app
        self._names = names
        own = app.handheld.game_folder
        self._pictures: dict[str, bytes] = {}
        self._words: dict[str, str] = {}
        for folder in ["game", own] if own else ["game"]:
            self._pictures.update(_read(folder, names + ["other"]))
            path = folder + "/menu_texts_" + LANGUAGES[app.language] + ".txt"
            for name, _, lines in optional_entries(path):
                self._words[name] = " ".join(lines)

    def add_game(self, folder: str) -> None:
        """Somebody's own game may bring a picture called "game"."""
        if picture := _read("game/" + folder, ["game"]).get("game"):
            self._pictures[folder] = picture

    def choose(
        self, heading: str, chosen: int = 0, labels: list[str] | None = None
    ) -> Flow[int | None]:
        """Like ui.menu. Without `labels`, an item is called by its text, item_<name>."""
        app, names = self._app, self._names
        labels = labels or [self._words.get("item_" + n) or app.say("item_" + n) for n in names]
        yield from ui.page(app, heading, "", app.say("hint_choose"))
        x = self._draw(chosen, labels[chosen])
        ui.appear(app)
        while (key := (yield from ui.key())) not in ANSWERS:
            chosen = (chosen + (1 if key in (DOWN, RIGHT) else -1)) % len(names)
            x = self._draw(chosen, labels[chosen])
        if key != A:
            return None
        yield from ui.heard(app, "✓" + labels[chosen], x, 40)
        return chosen

    def _draw(self, chosen: int, label: str) -> int:
        """Returns where the pointer is."""
        screen, names = self._app.screen, self._names
        count = len(names)
        screen.fill(0, 8, 128, 48, 0)
        if count > 1:
            for step, x in ((-1, 10), (1, 94)):
                pixels = self._pixels(names[(chosen + step) % count])
                screen.stamp(screen.picture(_WIDTH, _HEIGHT, pixels), x, 21)
            screen.text("←", 0, 24, 7)
            screen.text("→", 121, 24, 7)
        pixels = self._pixels(names[chosen]).replace(b"#", b"##").replace(b".", b"..")
        wide = screen.picture(2 * _WIDTH, _HEIGHT, pixels)
        for row in range(2 * _HEIGHT):
            screen.stamp_frame(wide, row // 2, 1, 40, 10 + row)
        if about := self._words.get("hint_about_" + names[chosen]):
            screen.text(about, 0, 48, 128, centred=True)
        else:
            pitch = min(6, 120 // count)
            for at in range(count):
                size = 4 if at == chosen else 2
                middle = 64 + pitch * (2 * at + 1 - count) // 2
                screen.fill(middle - size // 2, 52 - size // 2, size, size, 1)
        x = max(127 - screen.text(label, 6, 40, 122, centred=True), 0)
        screen.text("►", x, 40, 5)
        return x

    def _pixels(self, name: str) -> bytes:
        return self._pictures.get(name) or self._pictures.get("other") or bytes(_WIDTH * _HEIGHT)


def _read(folder: str, names: list[str]) -> dict[str, bytes]:
    path = folder + _FILE
    found = {}
    for title, line, rows in entries(path) if folder == "game" else optional_entries(path):
        if title.rpartition("_")[0] in names:
            if not title.endswith(_SIZE):
                raise mistake(path, (title, -1), "menu_size", title)
            found[checked_name(path, title, line, rows)] = "".join(rows).encode()
    return found
