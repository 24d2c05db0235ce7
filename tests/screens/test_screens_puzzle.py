"""Golden screens of the puzzles."""

from golden_screens import check_sheet
from playing import Child
from sim.autoplay.puzzle import Sheet
from workshop.puzzles import numbered

RARE = 9  # The first hard puzzle that needs both of the rarest hints.


def go(child, cell):
    return child.tap(" ".join(Sheet(child.glance).way_to(cell)), then_ms=30)


def puzzles(room, language):
    child = Child(room, language).open("puzzles").until("item_help")
    yield "first visit", child
    child.pick("help")
    for page in ("count", "piece", "apart", "mark", "fill", "hint"):
        child.until("help_" + page).wait(1900)
        yield "help " + page, child
        child.tap("a")
    yield "levels", child.until("item_easy")
    child.pick("easy").until("side_puzzle_new")
    yield "number", child
    child.tap("a").until("hint_menu")
    yield "easy", child
    yield "to fill", go(child, (0, 6))
    yield "to find", go(child, (2, 6))
    go(child, (0, 0)).hold_b().until("title_pause")
    yield "pause", child
    yield "rules", child.pick("help").until("say_puzzle_rules")
    child.tap("a").pick("puzzle_hint").until("side_puzzle_do")
    yield "hint", child
    child.tap("a").until("side_puzzle_undo")
    puzzle = numbered(0, 1)
    cells = [(row, column) for row in range(6) for column in range(6)]
    marks = Sheet(child.glance).marks
    blank = [(row, column) for row, column in cells if marks[row][column] == "?"]
    ships = [(row, column) for row, column in blank if puzzle.solution[row][column] == "#"]
    for cell in ships[:-1]:
        go(child, cell).tap("a")
    yield "nearly", child
    go(child, next(cell for cell in blank if cell not in ships)).tap("a")
    yield "too many", go(child, (1, 6))
    go(child, (6, 6)).tap("a").until("side_why_not_ship")
    yield "slip", child
    child.tap("a").until("side_puzzle_undo")
    go(child, ships[-1]).tap("a").wait(1250)
    yield "fireworks", child
    child.until("hint_next")
    yield "solved", child
    child.tap("a").until("side_puzzle_new").tap("down")
    yield "solved number", child
    child.tap("b").pick("hard").until("side_puzzle_new").tap("a").until("hint_menu")
    yield "hard", child
    go(child, (8, 8))
    yield from hints(child, ["corner", "rest", "full", "crowded", "longest", "zero"])
    yield "hard later", child
    child.hold_b().pick("save").until("side_puzzle_half").tap("up a").until("ask_puzzle_replace")
    yield "replace", child


def puzzles_rare(room, language):
    child = Child(room, language).open("puzzles", "hard").until("side_puzzle_new")
    child.tap("up " * (RARE - 1) + "a", then_ms=30)
    assert child.shows("say_puzzle_making")
    yield "making", child
    go(child.until("hint_menu"), (8, 8))
    yield from hints(child, ["whole", "no_fit"])


def hints(child, waiting):
    """Takes hints until each of these reasons has been shown."""
    while waiting:
        child.tap("a").until("side_puzzle_do")
        for reason in [reason for reason in waiting if child.shows("side_why_" + reason)]:
            waiting.remove(reason)
            yield reason, child
        child.tap("a").until("side_puzzle_undo")


def test_screens():
    check_sheet("puzzle", puzzles, puzzles_rare)
