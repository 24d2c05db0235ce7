"""A popup of up to three lines, in front of whichever screen is up."""

from __future__ import annotations

from game import ui

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow


def show_popup(app: Kit, text: str) -> None:
    """Until `app.screen.uncover()`."""
    screen = app.screen
    app.tunes.hush()
    popup = screen.picture(128, 32)
    screen.fill(0, 0, 128, 32, 1, popup)
    screen.fill(2, 2, 124, 28, 0, popup)
    lines = text.split("\n")[:3]
    for row, line in enumerate(lines):
        screen.text(line, 2, 16 - 4 * len(lines) + 8 * row, 124, centred=True, onto=popup)
    screen.cover(popup, 16)


def show_calling(app: Kit, calling: bool) -> None:
    """Nothing moves while the radio calls, so a popup says why."""
    if calling:
        show_popup(app, app.say("say_calling"))
    else:
        app.screen.uncover()


def interrupt(app: Kit, name: str, screen: Flow[None]) -> Flow[None]:
    """Show a text until A or B, and then go on with the screen behind it."""
    show_popup(app, app.say(name))
    yield from ui.calm(app)
    yield from ui.answer()
    app.screen.uncover()
    while True:
        screen.send((yield))
