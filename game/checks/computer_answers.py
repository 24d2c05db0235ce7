"""Says what is wrong with a computer player's answer, and where. Loaded only once one is wrong.

A returned value leaves no traceback, so its line is found by reading the player's source.
"""

from __future__ import annotations

from lib.entries import mistake
from lib.lines import lines_of

if False:  # Only for annotations.
    from lib.slips import Slip

_LONGEST_SHOWN = 20


def wrong_shot(path: str, cell: object, letters: str) -> Slip:
    """To raise. `letters` name the grid's columns."""
    if hasattr(cell, "send"):  # It is still thinking.
        return endless(path, "yield")
    if type(cell) is not int:
        return wrong_answer(path, "choose", cell, "computer_not_cell")
    row, column = divmod(cell, 16)
    if 0 <= row < len(letters) and column < len(letters):
        return wrong_answer(path, "choose", cell, "computer_marked", letters[column] + str(row + 1))
    return wrong_answer(path, "choose", cell, "computer_off_grid", len(letters) - 1)


def wrong_offer(path: str, offer: object, cards: int) -> Slip:
    """To raise. `cards` is how many the hand holds."""
    pair = offer if isinstance(offer, (tuple, list)) else ()
    if len(pair) != 2 or not all(isinstance(part, (int, bool)) for part in pair):
        return wrong_answer(path, "choose", offer, "computer_not_card")
    if 0 <= pair[0] < cards and pair[1] in (0, 1):
        return wrong_answer(path, "choose", offer, "computer_astronaut")
    return wrong_answer(path, "choose", offer, "computer_no_such_card", cards - 1)


def wrong_answer(path: str, function: str, answer: object, why: str, *values: object) -> Slip:
    """To raise. The answer fills the first blank of the words that `why` names."""
    shown = repr(answer).replace("'", '"')
    lines = _block(_code(path), "def " + function + "(")
    returns = []
    for number, indent, text in lines:
        if text.startswith("return random_fleet("):  # hide() has this too, and it is never wrong.
            continue
        if text == "return" or text.startswith(("return ", "return(")):
            returns.append((number, text[6:] or "None"))
            if indent == lines[1][1]:  # Nothing below it can be reached.
                break
    else:
        if answer is None and "None" not in [_bare(value) for _, value in returns]:
            return mistake(path, lines[-1][0] if lines else 1, "computer_no_return", function)
    # A child's own return comes before the stock one, which is the last line.
    literal = [each for each in returns if _bare(each[1]) == _bare(shown)]
    line = (literal or returns or [(1, "")])[0][0]
    return mistake(path, line, why, shown[:_LONGEST_SHOWN], *values)


def endless(path: str, clue: str) -> Slip:
    """To raise. `clue` is a word that the loop is known to have in it."""
    code = _code(path)
    loops = [_block(code[at:], "while") for at in range(len(code)) if code[at][2][:5] == "while"]
    likely = [loop for loop in loops if any(clue in text for _, _, text in loop)]
    lines = (likely or loops or [_block(code, "def choose(")])[0]
    return mistake(path, lines[0][0] if lines else 1, "computer_endless")


def _code(path: str) -> list[tuple[int, int, str]]:
    """The number, the indent and the text of each line, without comments."""
    code = []
    try:
        for number, line in enumerate(lines_of(path), 1):
            line = line.partition("#")[0].rstrip()
            if text := line.lstrip():
                # Only these are needed whole, and a battle leaves little heap.
                whole = text.startswith(("def", "return", "while")) or "dice" in text
                short = "yield" if "yield" in text else ""
                code.append((number, len(line) - len(text), text if whole else short))
    except OSError:  # It is precompiled.
        pass
    return code


def _block(code: list[tuple[int, int, str]], opening: str) -> list[tuple[int, int, str]]:
    """The first line that opens like this, and those indented under it."""
    lines: list[tuple[int, int, str]] = []
    for line in code:
        if lines and line[1] <= lines[0][1]:
            break
        if lines or line[2].startswith(opening):
            lines.append(line)
    return lines


def _bare(value: str) -> str:
    return "".join(value.split()).strip("()").replace("'", '"')
