"""The choice of level and number."""

from __future__ import annotations

from game import ui
from game.naval.puzzle.grid import FOLDER
from game.naval.puzzle.progress import Diary
from game.ui.game_menu import LEVELS, picture_menu, show_help
from lib.keys import LEFT, RIGHT, UP, A
from lib.loader import Stage

if False:  # Only for annotations.
    from game.kit import Kit
    from lib.hardware import Flow


def run(app: Kit, saved: bytes | None) -> Flow[None]:
    """A puzzle is no match, so there is never one `saved`."""
    diary = Diary(app.store)
    level, names = diary.half_done()[0], LEVELS + ["help"]
    new = not (diary.half_done()[1] or any(map(diary.how_many, range(3))))
    while True:  # A beginner starts at the help.
        chosen = yield from picture_menu(app, app.say("title_puzzles"), names, 3 if new else level)
        new = False
        if chosen is None:
            return
        if names[chosen] == "help":
            yield from show_help(app, FOLDER)
        else:
            level = chosen
            with Stage():  # The menu's pictures and a puzzle take turns in RAM.
                yield from _at_level(app, diary, level)


def _at_level(app: Kit, diary: Diary, level: int) -> Flow[None]:
    ui.one_moment(app)
    from game.naval.puzzle.play import celebrate, set_out

    def solve(number: int) -> Flow[int]:  # Its own frame, or firmware keeps the puzzle in RAM.
        solving = yield from set_out(app, level, number)
        diary.open(solving)
        if (yield from solving.run(diary.keep)):
            remark = app.say("side_puzzle_best") * diary.solved(solving)
            yield from celebrate(app, solving, remark)
            return diary.unsolved(level, number)
        diary.leave(solving)
        return number

    its_level, number = diary.half_done()
    if its_level != level or not number:
        number = diary.unsolved(level, 1)
    while number := (yield from _dial(app, diary, level, number)):
        free = diary.half_done() in ((0, 0), (level, number))
        if free or (yield from ui.ask(app, "ask_puzzle_replace")):
            number = yield from solve(number)


def _dial(app: Kit, diary: Diary, level: int, number: int) -> Flow[int]:
    """Left and right pick a digit, and up and down turn it. 0 for B."""
    screen, best = app.screen, diary.best_s(level)
    yield from ui.page(app, app.say("item_" + LEVELS[level]), "", app.say("hint_choose"))
    screen.text(app.say("side_puzzle_tally", diary.how_many(level)), 66, 32, 62)
    if best:
        screen.text(app.say("side_puzzle_record", best // 60, f"{best % 60:02}"), 66, 40, 62)
    place = 2
    while True:
        for at, digit in enumerate(f"{number:03}"):
            x = 12 + 12 * at
            screen.text("↑" * (at == place), x, 14, 10, centred=True)
            screen.text(digit, x, 24, 10, large=True, centred=True)
            screen.text("↓" * (at == place), x, 40, 10, centred=True)
        state = "solved" if diary.is_solved(level, number) else "new"
        state = "half" if diary.half_done() == (level, number) else state
        screen.text(app.say("side_puzzle_" + state), 66, 16, 62)
        key = yield from ui.key()
        if key == A:
            yield from ui.heard(app)
        if key >= A:
            return number * (key == A)
        if key in (LEFT, RIGHT):
            place = (place + (1 if key == RIGHT else -1)) % 3
        else:
            step = 10 ** (2 - place) * (1 if key == UP else -1)
            number = (number + step) % 1000 or step % 1000
