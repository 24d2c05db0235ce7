# Battaglia Navale. A board runs this file at power-on, and so does the simulator.
# Things to change are in game/: sprites.txt, tunes.txt, the texts, and naval/fleets.py.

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
    # A match switches this off, and after Ctrl-C firmware would leave it so.
    handheld.allow_reload(allowed=True)
