"""Tells what is wrong in settings.toml. Loaded only when something is."""

from __future__ import annotations

from game import ui
from game.checks.slip_page import wrapped
from lib.slips import explain
from lib.texts import LANGUAGES, Texts

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow


def run(app: Kit) -> Flow[None]:
    """Before the language is asked for, since the slip may be in the pin of A."""
    settings = app.handheld.settings
    misnamed = any(complaint.lower() == "settings.toml.txt" for complaint in settings.complaints)
    languages = [app.language] if app.handheld.language else range(len(LANGUAGES))
    spoken = [(LANGUAGES[each], Texts("game", each, later=True)) for each in languages]
    for _, texts in spoken if misnamed else ():
        yield from ui.notice(app, texts.get("say_rename"))
    for line, why, values in sorted(settings.slips):
        for language, texts in spoken:
            words = explain(language, "setting_line", line, explain(language, why, *values))
            heading = texts.get("say_setting").split("\n")[0]  # An older drive's has more lines.
            rows = wrapped(app.screen, words)
            body = "\n".join([""] + rows if len(rows) < 6 else rows)
            yield from ui.page(app, heading, body, app.say("hint_ok"), centred=False)
            yield from ui.key()  # Any will do: it may be the only one that works.
