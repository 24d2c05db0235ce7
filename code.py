# La scheda parte da qui. Disegni, musiche e parole da cambiare sono nei .txt di game/.
# A board starts here. Pictures, tunes and words to change are in the .txt files of game/.

from hw import heap

heap.take()  # Before anything else is loaded.

from hw.handheld import Handheld

handheld = Handheld()

try:
    from game.app import App

    app = App(handheld, may_restart=True)
    while True:
        app.step()
except Exception as error:
    app = None  # type: ignore[assignment]  # Memory may be what ran out.
    # If an edit broke the game, the screen tells which file and line.
    handheld.show_crash(error)
finally:
    handheld.shut_down()
