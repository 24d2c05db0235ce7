"""Playing examples/tris, and games made like it, on simulated or emulated handhelds."""

from emulated_child import EmulatedChild
from extra_files import tris
from playing import pair
from sim.boards import FEATHER_NRF, PICO

X_WINS, A_DRAW = (0, 3, 1, 4, 2), (0, 1, 2, 4, 3, 5, 7, 6, 8)
CURSOR_KEY = "key = yield from ui.key()"
ENDLESS = """
from game import ui
from game.two_players import two_players

class State:
    turn, winner, last = 0, None, None
    def legal(self, move):
        return move != "no"
    def play(self, move):
        self.turn, self.last = 1 - self.turn, move

def choose(app, state):
    yield {wait}
    return {move}

run = two_players(State, lambda app, state: None, choose{more})
"""
KEEPS_ITS_OWN_LOGS = """
from game import ui
from game.hooks import Hooks
from game.umpire import Umpire

class Chatter(Hooks):
    mode, linked, foul = 0, True, ""  # It is its own setup, and its own book.
    update = over = complete = winner = lambda self: None
    rules = header = lambda self: b"\\3abc"
    describe = lambda self, rules: "Long"
    open = lambda self, lot: self

    def menu(self):
        self.setup = self
        yield
        return True

    def screens(self, book, resumed):
        yield
        return self.chat

    def chat(self):
        while True:
            self.app.connection.link.logs[0].say(bytes(20))
            yield from ui.wait(self.app, 100)

def run(app, saved):
    return Umpire(app, Chatter(app)).run(saved)
"""


def endless(move, wait="", more=""):
    return tris() | {"game/tris/main.py": ENDLESS.format(move=move, wait=wait, more=more)}


def into(child, *items):
    """The first game after the two that are built in."""
    return child.until("hint_start").tap("a").until("item_naval").tap("down down a").pick(*items)


def agree(*children):
    for child in children:
        child.until(lambda child=child: child.shows("hint_agree") or child.shows("say_symbol"))
    for child in children:
        if child.shows("say_symbol"):
            child.tap("a").until("hint_agree")
        child.tap("a")


def linked(room, wire="cable", files=None, language="en"):
    files = files or (tris(), tris())
    board = FEATHER_NRF if wire == "radio" else PICO
    *children, cable = pair(room, (language, language), files, board=board)
    for child in children:
        into(child, wire)
        if wire == "radio":
            child.until("say_table").tap("a")
    return children, cable


def on_turn(children):
    children[0].until(lambda: any(child.shows("side_your_turn") for child in children))
    return next(child for child in children if child.shows("side_your_turn"))


def mark(children, cells):
    for cell in cells:
        on_turn(children).tap("right " * ((cell - 4) % 9) + "a", then_ms=30).wait(500)


def win_through_a_power_cut(children):
    """On emulated boards that have chosen their wire. The loser's is switched off on the way."""
    agree(*children)
    starter = on_turn(children)
    other = children[children[0] is starter]
    mark(children, X_WINS[:3])
    other.handheld.power_cycle()
    other.until("say_continue").tap("a")
    mark(children, X_WINS[3:])
    starter.until("big_win")
    other.until("big_loss")


def play_tris_on_firmware(open_session, drive, wire):
    """A match with a power cut in it, from the example copied onto an installed drive."""
    for path, text in tris().items():
        (drive / path).parent.mkdir(exist_ok=True)
        (drive / path).write_text(text, encoding="utf-8")
    with open_session(drive, drive) as session:
        children = [EmulatedChild(session, board) for board in session.boards]
        for child in children:
            into(child).until("item_cable").pick(wire)
            if wire == "radio":
                child.until("say_table").tap("a")
        win_through_a_power_cut(children)
