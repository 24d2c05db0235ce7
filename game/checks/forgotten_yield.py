"""Finds a forgotten `yield from` in somebody's own game, before the game can hang on it.

A board has no parser to ask, so this reads line by line and reports only the plain cases.
"""

from __future__ import annotations

from os import listdir

from lib.lines import lines_of

if False:  # Only for annotations.
    from collections.abc import Iterator

SCREENS = (
    "announce answer ask breathe calm choose heard key menu notice page progress unless wait work"
)
# After these, a screen is taken for its result, or is simply dropped.
_TAKEN = ("", "=", "==", "!=", "if", "elif", "while", "not", "and", "or", "yield", ":")


def forgotten_yield(folder: str) -> tuple[str, int, str] | None:
    """The file, the line and the call that lacks it."""
    try:
        names = sorted(listdir(folder))
    except OSError:
        return None
    for name in names:
        if name.endswith(".py") and name[0] != "." and (slip := _slip_in(folder + "/" + name)):
            return (name,) + slip
    return None


def _slip_in(path: str) -> tuple[int, str] | None:
    screens = {"ui." + name for name in SCREENS.split()}
    generators, kept = set(), set()
    for _, function, words in _statements(path):
        text = " ".join(words) + " "
        if "yield" in words:
            generators.add(function)
        if "yield from ui." in text or "yield )" in text or text.endswith("yield "):
            screens |= {function, "self." + function}
        if text.startswith("from game.ui import"):
            screens |= set(words) & set(SCREENS.split())
        for at, word in enumerate(words):  # A screen may be kept under a name, and run later.
            if word.endswith(".send"):
                kept.add(word[: -len(".send")])
            elif words[at - 2 : at] in (["yield", "from"], ["next", "("]):
                kept.add(word)
    for number, function, words in _statements(path):
        for at, word in enumerate(words):
            if word == "lambda":  # Whoever calls it runs the screen.
                break
            if word in screens and words[at + 1 : at + 2] == ["("]:
                before = [each for each in words[:at] if each != "("] or [""]
                if before[-1] == "=" and (words[0] in kept or "." in words[0] or "(" in words[:at]):
                    continue
                if before[-1] in _TAKEN or before[-1] == "return" and function in generators:
                    return number, word
    return None


def _statements(path: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each one's first line, its function, and its words and signs, without strings or comments."""
    words: list[str] = []
    functions = [(-1, "")]  # The indent and name of each `def` that we are in.
    quote = ""
    first = 0
    for number, line in enumerate(lines_of(path), 1):
        continued = bool(words or quote)
        quote = _split(line, quote, words)
        if words and not continued:
            first, indent = number, len(line) - len(line.lstrip())
            while functions[-1][0] >= indent:
                functions.pop()
            if words[0] == "def" and len(words) > 1:
                functions.append((indent, words[1]))
        open_brackets = sum([(word in "([{") - (word in ")]}") for word in words])
        if words and not quote and open_brackets <= 0 and words[-1] != "\\":
            yield first, functions[-1][1], [word for word in words if word != "\\"]
            words = []


def _split(line: str, quote: str, words: list[str]) -> str:
    """Add a line's words. `quote` ends the string that is open; returns the one left open."""
    at = 0
    while at < len(line):
        mark, end = line[at], at + 1
        if quote:
            if line[at : at + len(quote)] == quote:
                end, quote = at + len(quote), ""
            end += mark == "\\"
        elif mark == "#":
            break
        elif mark in "'\"":
            quote = mark * 3 if line[at : at + 3] == mark * 3 else mark
            end = at + len(quote)
            words.append("''")
        elif not mark.isspace():
            while end < len(line) and _joins(mark, line[end]):
                end += 1
            words.append(line[at:end])
        at = end
    return quote if len(quote) == 3 else ""


def _joins(first: str, mark: str) -> bool:
    if first in "=!<>":
        return mark == "="
    return all(each.isalpha() or each.isdigit() or each in "_." for each in (first, mark))
