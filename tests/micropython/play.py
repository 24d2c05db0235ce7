"""Run by MicroPython, from the project's folder: game/ and lib/ on a make-believe handheld.

usage: play.py match | splintered | heap PADDING_KB | peak SEED | idle | growth ROUNDS.
Prints a line of JSON.
"""

import gc
import hashlib
import json
import sys


class Future:
    annotations = None


class Hashlib:
    new = staticmethod(lambda name: getattr(hashlib, name)())


sys.modules.update({"__future__": Future, "hashlib": Hashlib})
sys.path.insert(0, "")
# Shifts all that follows, so that a stale word which looks like an address hits something else.
padding = bytearray(1000 * int(sys.argv[2]) if sys.argv[1] == "heap" else 0)
gc.collect()
empty_bytes = gc.mem_alloc()

from game.app import App  # noqa: E402
from lib.dice import Dice  # noqa: E402
from lib.keys import DOWN, LEFT, RIGHT, UP, A, B  # noqa: E402
from lib.loader import unload_since  # noqa: E402

dice = Dice(b"seed")


class Picture:
    def __init__(self, width, height):
        self.width, self.height = width, height


class Settings:
    language, sound, table, complaints = 2, 0, 0, ()


class Handheld:
    """Is its own screen and cable. Of the screen it keeps the text that each row ends with."""

    name, resend_ms, nvm_appends, ticks_ms, settings = b"\0\0\0", 60, True, 0, Settings
    nvm_erases_safely = False

    def __init__(self):
        self.screen = self.other = self
        self.game_folder = ""
        self.nvm = bytearray(b"\xff" * 4096)
        self.rows = [""] * 8
        self.pointer = 0
        self.changes = []
        self.coming = b""
        self.app = App(self)

    def text(self, text, x, y, width, large=False, centred=False, onto=None):
        if onto:
            return x
        if text == "►":
            self.pointer = y // 8
        elif text not in ("↑", "↓", "←", "→"):
            self.rows[y // 8] = text
        return x

    def width_of(self, text, large=False):
        return 4 * len(text)

    def picture(self, width, height, pixels=b""):
        return Picture(width, height)

    def rest(self, seconds):
        return 40

    def button_change(self):
        return self.changes.pop(0) if self.changes else 0

    def random_bytes(self, count):
        return bytes([dice.below(256) for _ in range(count)])

    def open_cable(self):
        return self

    def read(self):
        data, self.coming = self.coming, b""
        return data

    def write(self, data):
        self.other.coming = (self.other.coming + data)[:256]

    def nothing(self, a=0, b=0, c=0, d=0, e=0, f=0):
        pass

    fill = stamp = stamp_frame = restore = show = nothing
    tone = light = allow_reload = has_radio = follow = close = nothing

    def tap(self, *keys):
        for key in keys:
            self.changes += [key, -key]

    def settle(self):
        for _ in range(60):
            self.app.step()

    def pick(self, *items):
        for item in items:
            self.settle()
            while self.rows[self.pointer] != item:
                self.tap(DOWN)
                self.settle()
            self.tap(A)
        self.settle()

    def play_on(self):
        """One frame of a player who fires anywhere. True at the end of the match."""
        self.app.step()
        if "exit" in self.rows[7]:
            return True
        if "rub out" in self.rows[7]:  # A letter, and OK.
            self.tap(A, UP, LEFT, A)
            self.settle()
        elif not self.changes:
            steering = "fire" in self.rows[7] or "fly" in self.rows[7]
            if steering or not dice.below(40):
                self.tap((RIGHT, DOWN, A)[dice.below(3)] if steering else A)
        return False


def switched_on():
    handheld = Handheld()
    handheld.settle()
    handheld.tap(A)
    return handheld


def live_bytes():
    gc.collect()
    return gc.mem_alloc()


def cabled():
    first, second = switched_on(), switched_on()
    first.other, second.other = second, first
    for handheld in (first, second):
        handheld.pick("Battaglia Navale", "Two players: cable")
    return first, second


def match():
    first, second = cabled()
    while not all([first.play_on(), second.play_on()]):
        pass
    return {"results": [first.rows[0], second.rows[0]], "checked": checks(first, second)}


def checks(*handhelds):
    """From the result's second page, which has the enemy's fleet."""
    for handheld in handhelds:
        handheld.settle()
        handheld.tap(RIGHT)
        handheld.settle()
    return [handheld.rows[6] for handheld in handhelds]


def fill_heap(blocks, size):
    try:
        for at in range(1000):
            blocks[at] = bytearray(size)
    except MemoryError:
        pass


def splintered():
    """A match in a heap whose largest gap is 3.5 KB, on a chip whose every save writes a page."""
    Handheld.nvm_appends = False
    match()  # So that every name has been compiled.
    first, second = cabled()
    gc.collect()
    gaps, plugs = [None] * 1000, [None] * 1000
    fill_heap(gaps, 3000)
    for at in range(0, len(gaps), 2):
        gaps[at] = None
    fill_heap(plugs, 3500)
    while not all([first.play_on(), second.play_on()]):
        pass
    return {"checked": checks(first, second), "saved": not first.app.store.behind}


def late_in_a_battle():
    first, second = cabled()
    while first.app.store.logs[0].whole < 350:
        first.play_on()
        second.play_on()
    first.other = first
    second.app = second.nvm = None  # A stale word on the C stack can keep `second` itself.
    return first


def heap(_):
    """Of one handheld, with the code that it runs."""
    handheld = late_in_a_battle()
    unload_since(())  # The partner had copies of its own. What ours uses stays in RAM.
    return {"heap": live_bytes() - empty_bytes - len(handheld.nvm)}


def peak(seed):
    """The most that is live when a picture is made, from the lot on, and the battle's own heap."""
    global dice
    dice = Dice(bytes([seed]))
    handheld = switched_on()
    handheld.pick("Battaglia Navale", "Against the computer", "Easy")
    weights = {"peak": 0}

    def picture(width, height, pixels=b""):
        weights["peak"] = max(weights["peak"], live_bytes())
        return Picture(width, height)

    while not handheld.play_on():  # So that every name has been compiled.
        pass
    handheld.settle()
    handheld.tap(A)
    handheld.settle()
    handheld.picture = picture
    while not handheld.play_on():
        if "fire" in handheld.rows[7] and "battle" not in weights:
            weights["battle"] = live_bytes()
    return weights


def idle():
    import micropython

    handheld = Handheld()
    locked = []
    for items in ((), ("Battaglia Navale",), ("Against the computer", "Hard"), ("Ready!",)):
        if len(locked) == 1:  # Past the moving title.
            handheld.tap(A)
        handheld.pick(*items)
        for _ in range(300):
            handheld.app.step()
        micropython.heap_lock()  # Any allocation now raises MemoryError.
        for _ in range(6000):
            handheld.app.step()
        micropython.heap_unlock()
        locked.append(handheld.rows[7])
        handheld.app.wake()
    return {"idled_at": locked}


def growth(rounds):
    handheld = switched_on()
    weights = [0] * rounds
    for number in range(rounds):
        for items in (
            ("Battaglia Navale", "Against the computer", "Hard"),
            ("Il Sistema Solare", "On this handheld", "Lift off!"),
        ):
            handheld.pick(*items)
            while not handheld.play_on():
                pass
            for _ in range(2):
                handheld.settle()
                handheld.tap(B)
        handheld.settle()
        handheld.app.store.notes[35] = b""  # The hall of fame is meant to grow, up to five.
        handheld.app.store.logs[0].data = bytearray()  # The last game's moves: long or short.
        weights[number] = live_bytes()
    return {"weights": weights}


TRIALS = {
    "match": match,
    "splintered": splintered,
    "heap": heap,
    "peak": peak,
    "idle": idle,
    "growth": growth,
}
print(json.dumps(TRIALS[sys.argv[1]](*map(int, sys.argv[2:]))))
