"""An astronaut looks through their cards, and picks a face."""

from __future__ import annotations

from game import ui
from game.pause import pause
from game.solar.deck import ASTRONAUTS
from game.solar.setup import LITTLE_ONES
from lib.keys import LEFT, RIGHT, A, B

if False:  # Only for annotations.
    from game.app import App
    from game.solar.table import Table
    from lib.hardware import Flow, Picture


def pick_face(app: App, sprites: dict[str, Picture], table: Table) -> Flow[tuple[int, int] | None]:
    """Returns (card, face), or None after the menu."""
    voyage, screen = table.voyage, app.screen
    assert voyage
    hand = voyage.hands[voyage.turn]
    cards = len(hand) // 2
    title = app.say("title_turn", table.name(voyage.turn, app.language))
    yield from ui.page(app, title, "", app.say("hint_hand"))
    screen.fill(26, 11, 94, 31, 1)
    screen.fill(27, 12, 92, 29, 0)
    screen.fill(30, 27, 86, 1, 1)
    yield from ui.breathe(app)
    for seat in range(ASTRONAUTS):
        screen.stamp(sprites["emblem_" + str(seat + 1)], 14 + 38 * seat, 44)
        screen.text(str(len(voyage.hands[seat]) // 2), 28 + 38 * seat, 48, 12)
    screen.text("←", 2, 32, 8)
    screen.text("→", 14, 32, 8)
    card = face = 0
    while True:
        screen.text(str(card + 1) + "/" + str(cards), 0, 16, 25, centred=True)
        for side in (0, 1):
            player = hand[2 * card + side]
            # Remembering is the game, so only little ones are shown who has a card.
            useless = player < ASTRONAUTS or app.recall(LITTLE_ONES) and voyage.taken[player]
            label = table.name(player, app.language) + (" ×" if useless else "")
            screen.text("►" if side == face else "", 30, 16 + 16 * side, 6)
            screen.text(label, 36, 16 + 16 * side, 82)
        key = yield from ui.key()
        if key == A and voyage.may_offer(card, face):
            return card, face
        if key >= B:
            yield from pause(app)
            return None
        if key == A:
            app.tunes.play("no")
        elif key in (LEFT, RIGHT):
            card = (card + (1 if key == RIGHT else -1)) % cards
        else:
            face = 1 - face
