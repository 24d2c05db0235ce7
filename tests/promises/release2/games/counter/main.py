# A game for one player, with all that "Make your own game" offers it. A counts, and B leaves.

import random

from game import ui
from game.sprites import load_sprites
from lib.keys import UP, A, B

COUNT, WORD = 16 * 4, 16 * 4 + 15  # The first and the last key of game number 4.
visits = 0


def run(app, saved):
    global visits
    visits += 1
    pictures = load_sprites(app.screen, "game/counter", "mark")
    while True:
        word = app.store.notes.get(WORD, b"nothing").decode()
        app.screen.fill(0, 0, 128, 64, 0)
        app.screen.text(app.say("say_count", app.recall(COUNT), word), 0, 0, 128)
        app.screen.text("Visit " + str(visits), 0, 8, 128, large=True, centred=True)
        app.screen.stamp(pictures["mark_x"], 0, 32)
        key = yield from ui.key()
        if key == B:
            return
        if key == A:
            app.remember(COUNT, app.recall(COUNT) + random.randint(1, 1))
            app.tunes.play("hit")
        elif key == UP:
            words = ["apples", "pears"]
            chosen = yield from ui.menu(app, "Of what?", words)
            app.store.note(WORD, words[chosen or 0].encode())
        app.store.checkpoint()
        yield from ui.wait(app, 50)
