# A game with its own Hooks, made after game/solar/hooks.py. Each player takes one stick with A or
# two with UP, and whoever takes the last one wins. The computer always takes one.

from game import ui
from game.hooks import Hooks
from game.pause import pause
from game.umpire import Umpire
from lib.keys import HOLD_B, UP, A
from lib.log import Reader

GAME, WINS = 5, 16 * 5
MODES = ["By cable", "By radio", "Alone"]
ALONE = 2
TAKE = 0x10


class Setup:
    def __init__(self, mode, sticks):
        self.mode, self.sticks = mode, sticks
        self.linked = mode != ALONE
        self.score = [0, 0]


class Heap:
    foul = ""

    def __init__(self, readers, sticks, starter):
        self.readers, self.sticks, self.turn = readers, sticks, starter

    def take(self, count):
        self.readers[self.turn].log.say(bytes((TAKE, count)))
        self.update()

    def update(self):
        if self.over() or not self.readers[self.turn].waiting():
            return False
        message = self.readers[self.turn].take()
        if message[0] == TAKE:
            self.sticks, self.turn = self.sticks - message[1], 1 - self.turn
        return True

    def half_way(self):
        return False

    def winner(self):
        return 1 - self.turn if self.over() else None

    def over(self):
        return self.sticks <= 0

    def complete(self):
        return self.over()


class Sticks(Hooks):
    large = False

    def menu(self):
        mode = yield from ui.menu(self.app, "Sticks", MODES)
        if mode is not None:
            self.setup = Setup(mode, 8)
        return mode is not None

    def restore(self, saved):
        number, mode, sticks = saved[:3]
        assert number == GAME
        self.setup = Setup(mode, sticks)

    def header(self):
        return bytes((GAME, self.setup.mode, self.setup.sticks))

    def rules(self):
        return bytes((GAME, 1, 0, 0))

    def describe(self, rules):
        return "Take the last stick" if rules == self.rules() else None

    def open(self, lot):
        if lot:
            return Heap(lot.readers, self.setup.sticks, lot.winner)
        return Heap([Reader(log) for log in self.app.store.logs], self.setup.sticks, 0)

    def screens(self, book, resumed):
        self.heap = book
        yield
        return self.play

    def play(self):
        heap = self.heap
        while not heap.over():
            if heap.turn == 0:
                yield from self.take_our_turn(heap)
            elif self.setup.linked:
                yield from ui.page(self.app, "", "Wait", "")
                while heap.turn and not heap.over():
                    yield
            else:
                heap.take(1)

    def take_our_turn(self, heap):
        yield from ui.page(self.app, "", str(heap.sticks) + " sticks\nTake some", "")
        key = yield from ui.key()
        if key == HOLD_B:
            yield from pause(self.app)
        elif key in (A, UP):
            heap.take(1 if key == A else 2)

    def count(self, winner):
        self.app.remember(WINS, self.app.recall(WINS) + (winner == 0))

    def show_result(self, book, winner):
        words = "You lost" if winner else "You won"
        yield from ui.page(self.app, "", words + "\nWins: " + str(self.app.recall(WINS)), "")

    def show_news(self, news):
        self.app.screen.text(news.replace("\n", " "), 0, 48, 128)


def run(app, saved):
    return Umpire(app, Sticks(app)).run(saved)
