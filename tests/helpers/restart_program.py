"""A code.py that draws, restarts at each press of A, and draws something else afterwards."""

PROGRAM = """
import time

from hw.handheld import Handheld

handheld = Handheld()
runs = handheld.nvm[0:1][0] + 1 if handheld.restarted else 1
handheld.nvm[0:1] = bytes((runs,))
print("run", runs, "free", handheld.free_bytes())
time.sleep(0.1)
handheld.screen.fill(0, 0, 128, 64, 0)
handheld.screen.text("Run " + str(runs), 0, 24, 128, large=True, centred=True)
print("drawing")
handheld.screen.show()
wire = handheld.open_radio(1) if handheld.has_radio() else handheld.open_cable()
print("ready")
while True:
    handheld.rest(naps=3)
    if wire.read():
        print("heard")
    wire.write(b"hello")
    if handheld.button_change() == 5:
        handheld.restart()
        print("returned")
"""
_LOST_BYTES = 256  # A run that began with a restart holds a patched copy of a driver's steps.


def pictures_until(word, emulator, step_ms=4):
    """What an emulator's first board shows, None for dark, and prints before it prints `word`."""
    board, pictures, printed = emulator.boards[0], set(), ""
    for _ in range(10_000 // step_ms):
        emulator.run(step_ms)
        printed += board.console()
        assert "Traceback" not in printed, printed
        if word in printed:
            return pictures, printed
        pictures.add(board.pages() if board.counters()["lit"] else None)
    raise AssertionError(f"no {word} in {printed}")


def check_restarts(emulator):
    """Twice, because a run that began with a restart holds the screen in its own way."""
    board = emulator.boards[0]
    _, printed = pictures_until("ready", emulator, step_ms=100)
    free = int(printed.partition(" free ")[2].split()[0])
    for run in (2, 3):
        emulator.run(300)
        last = board.pages()
        board.button("a", True)
        pictures, _ = pictures_until("soft reboot", emulator)
        board.button("a", False)
        more, printed = pictures_until("drawing", emulator)
        assert pictures | more == {last}
        assert int(printed.partition(f"run {run} free ")[2].split()[0]) >= free - _LOST_BYTES
        pictures_until("ready", emulator, step_ms=20)
        assert board.pages() != last
