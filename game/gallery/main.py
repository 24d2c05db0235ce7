"""The gallery: choose a kind, a file and an item; then edit it, save, and see it change.

A save does not reload code.py here. The gallery reads its file again by itself, which is quicker,
keeps the place without writing to the flash, and lets it outlive a slip in any file.
"""

from __future__ import annotations

from game import ui
from game.checks.slip_page import wrapped
from game.gallery import views
from game.gallery.files import MOST_KB, OpenFile, find
from game.ui.picture_menu import PictureMenu
from lib.keys import BACK, DOWN, RIGHT, A, B
from lib.texts import LANGUAGES

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow


def run(app: Kit, saved: bytes | None = None) -> Flow[None]:
    app.handheld.allow_reload(False)
    menu = PictureMenu(app, ["gallery", "tunes", "texts"])
    labels = ui.items(app, ["pictures", "tunes", "texts"])
    heading, kind = app.say("item_gallery"), 0
    while (chosen := (yield from menu.choose(heading, kind, labels))) is not None:
        kind = chosen
        yield from _choose_file(app, kind)
    ui.one_moment(app)
    app.store.checkpoint()
    app.handheld.allow_reload(True)
    # Any file may have been saved meanwhile, and only a fresh start brings it into play.
    app.handheld.restart(even_if_seen=True)


def _choose_file(app: Kit, kind: int) -> Flow[None]:
    paths = find(kind, LANGUAGES[app.language])
    if len(paths) == 1:
        yield from _Visit(app, OpenFile(paths[0], kind)).run()
        return
    labels, at = [views.shortened(app.screen, path[5:], 116) for path in paths], 0
    while (chosen := (yield from ui.menu(app, app.say("title_file"), labels, at))) is not None:
        at = chosen
        yield from _Visit(app, OpenFile(paths[at], kind)).run()


class _Visit:
    """The screens of one file. They start again after each save, from the place kept here."""

    def __init__(self, app: Kit, file: OpenFile) -> None:
        self._app = app
        self._file = file
        self._name = ""  # Lines move, so an item is known by its name while it has one.
        self._at = 0
        self._showing = False  # The item itself, rather than the list.
        self._playing = False

    def run(self) -> Flow[None]:
        app, file = self._app, self._file
        while True:
            try:
                if (yield from ui.unless(lambda: file.saved(app.elapsed_ms), self._screens())):
                    return
                app.tunes.hush()
                app.wake()
                file.read()
            except MemoryError:
                if file.too_large:
                    raise
                app.tunes.hush()
                file.drop()

    def _screens(self) -> Flow[None]:
        app, file = self._app, self._file
        if file.slip or not file:
            yield from self._tell_trouble()
            if (yield from ui.key(A if file else B)) != A:
                return
        at = file.index(self._name, self._at)
        while True:
            if not self._showing:
                title = views.shortened(app.screen, file.path, 128)
                chosen = yield from ui.menu(app, title, file, at)  # type: ignore[arg-type]
                if chosen is None:
                    return
                at = self._at = chosen
                self._name, self._showing, self._playing = file.place(at)[0], True, False
            key = yield from views.show(app, file, at, self._playing)
            if key in BACK:
                self._showing = False
            elif key == A:
                self._playing = not self._playing
            else:
                at = self._at = (at + (1 if key in (DOWN, RIGHT) else -1)) % len(file)
                self._name, self._playing = file.place(at)[0], False

    def _tell_trouble(self) -> Flow[None]:
        app, file = self._app, self._file
        title, lines = "", [app.say("say_too_large" if file.too_large else "say_empty", MOST_KB)]
        if file.slip:
            title = app.say("title_oops", file.slip.line)
            lines = wrapped(app.screen, file.slip.words(LANGUAGES[app.language]))
        gap = [""] if len(lines) < 5 else []
        lines = [views.shortened(app.screen, file.path, 128)] + gap + lines
        hint = app.say("hint_anyway" if file else "hint_mend")
        return ui.page(app, title, "\n".join(lines), hint, centred=False)
