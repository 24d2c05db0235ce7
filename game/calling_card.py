"""Nothing moves while the radio calls, whichever screen is up. So a card in front says why."""

from __future__ import annotations

if False:  # Only for annotations.
    from game.app import App


def show_card(app: App, calling: bool) -> None:
    screen = app.screen
    if not calling:
        screen.uncover()
        return
    app.tunes.hush()
    card = screen.picture(128, 32)
    screen.fill(0, 0, 128, 32, 1, card)
    screen.fill(2, 2, 124, 28, 0, card)
    lines = app.say("say_calling").split("\n")[:3]
    for row, text in enumerate(lines):
        screen.text(text, 2, 16 - 4 * len(lines) + 8 * row, 124, centred=True, onto=card)
    screen.cover(card, 16)
