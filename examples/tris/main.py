# Noughts and crosses. Copy this folder into game/, and it is on the menu.

from game import ui
from game.two_players import DRAW, two_players
from lib.keys import DOWN, LEFT, RIGHT, UP, A

MARKS = ("X", "O")
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
STEPS = {LEFT: -1, RIGHT: 1, UP: -3, DOWN: 3}


class State:
    def __init__(self):
        self.cells = [""] * 9
        self.turn = 0
        self.winner = None

    def legal(self, cell):
        return self.cells[cell] == ""

    def play(self, cell):
        mark = MARKS[self.turn]
        self.cells[cell] = mark
        for a, b, c in LINES:
            if self.cells[a] == self.cells[b] == self.cells[c] == mark:
                self.winner = self.turn
        if self.winner is None and "" not in self.cells:
            self.winner = DRAW
        self.turn = 1 - self.turn


def draw(app, state):
    for at in (20, 42):
        app.screen.fill(at, 0, 1, 64, 1)
        app.screen.fill(0, at, 64, 1, 1)
    for cell, mark in enumerate(state.cells):
        app.screen.text(mark, cell % 3 * 22, cell // 3 * 22, 20, large=True, centred=True)


def choose(app, state):
    cell = 4
    while True:
        x, y = cell % 3 * 22 + 2, cell // 3 * 22 + 16
        app.screen.fill(x, y, 16, 3, 1)  # The cursor: a bar under the cell.
        key = yield from ui.key()
        if key == A and state.legal(cell):
            return cell
        app.screen.fill(x, y, 16, 3, 0)
        cell = (cell + STEPS.get(key, 0)) % 9


run = two_players(State, draw, choose, names=MARKS)
