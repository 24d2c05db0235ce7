"""Language, sound, the self-test and the reset for the next class."""

from __future__ import annotations

from game import ui
from game.home.class_list import forget
from game.pause import sound_item, switch_sound
from lib.note_keys import LANGUAGE
from lib.texts import LANGUAGES

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow


def run(app: Kit) -> Flow[None]:
    chosen: int | None = 0
    while chosen is not None:
        names = ["language", sound_item(app), "selftest", "reset"]
        chosen = yield from ui.menu(app, app.say("item_options"), ui.items(app, names), chosen)
        if chosen == 0:
            following = (app.language + 1) % len(LANGUAGES)
            app.remember(LANGUAGE, following + 1, app.handheld.settings.language)
            app.apply_choices()
        elif chosen == 1:
            switch_sound(app)
        elif chosen == 2:
            yield from app.enter("selftest")
        elif chosen == 3 and (yield from ui.ask(app, "ask_reset")):
            app.store.wipe()
            forget(app.store)
            app.store.checkpoint()
            yield from ui.notice(app, app.say("say_reset"))
            app.apply_choices()
            return
        if app.store.appends or chosen is None:  # Where every write erases, write only once.
            app.store.checkpoint()
