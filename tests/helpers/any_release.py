"""Finding and playing a child's own things, which have no names among the game's texts."""

from own_games import agree, mark, on_turn
from sim.autoplay.glance import Glance

TRIS = "Noughts and crosses"


def choose(child, *labels):
    """Like Child.pick, by the words on the screen."""
    for label in labels:
        child.until(lambda: child.glance.pointer_row())
        for _ in range(20):
            if Glance(child.glance.row(child.glance.pointer_row())).reads(label):
                break
            child.tap("down")
        else:
            raise AssertionError(f"no {label} in the menu")
        child.tap("a")
    return child


def until_it_reads(child, words):
    return child.until(lambda: child.glance.reads(words))


def join_up(children, wire):
    """From the choice of a linked match to its start."""
    if wire == "radio":
        for child in children:
            child.until("say_table").tap("a")
    agree(*children)


def win_tris(children, cells):
    """Returns the child who makes the last of these moves, once the screens say who won."""
    mark(children, cells[:-1])
    winner = on_turn(children)
    mark(children, cells[-1:])
    for child in children:
        child.until("big_win" if child is winner else "big_loss")
    return winner


def take_sticks(children, left):
    """Whoever sees that so many are left takes two. Returns that child."""

    def on_turn():
        return next((child for child in children if child.glance.reads(f"{left} sticks")), None)

    children[0].until(on_turn)
    return on_turn().tap("up")
