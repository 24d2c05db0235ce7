"""The desk as lines of text, as large as the terminal allows."""

import functools
import textwrap
from collections.abc import Callable
from typing import NamedTuple

from sim.parts.oled import HEIGHT, WIDTH
from sim.views.controls import KEYS, Control
from sim.views.desk import Desk, Seat

_FOOTER_LINES = 4
_DIM_BELOW = 0x40
# The dots of a braille cell's left and right columns, for four pixels with the lowest bit on top.
_LEFT_DOTS = [bits & 7 | (bits & 8) << 3 for bits in range(16)]
_RIGHT_DOTS = [(bits & 7) << 3 | (bits & 8) << 4 for bits in range(16)]


@functools.lru_cache(maxsize=4)
def braille(pages: bytes) -> list[str]:
    return [
        "".join(
            chr(0x2800 | _LEFT_DOTS[pages[at] >> low & 15] | _RIGHT_DOTS[pages[at + 1] >> low & 15])
            for at in range(start, start + WIDTH, 2)
        )
        for start in range(0, len(pages), WIDTH)
        for low in (0, 4)
    ]


@functools.lru_cache(maxsize=4)
def half_blocks(pages: bytes) -> list[str]:
    return [
        "".join(" ▀▄█"[column >> low & 3] for column in pages[start : start + WIDTH])
        for start in range(0, len(pages), WIDTH)
        for low in (0, 2, 4, 6)
    ]


class Style(NamedTuple):
    draw: Callable[[bytes], list[str]]
    columns: int
    rows: int


_LARGE = Style(half_blocks, WIDTH, HEIGHT // 2)
_SMALL = Style(braille, WIDTH // 2, HEIGHT // 4)


def page(
    desk: Desk,
    columns: int,
    rows: int,
    focus: int,
    dim: Callable[[str], str] = str,
    highlight: Callable[[str], str] = str,
) -> list[str]:
    """Both handhelds if they fit in any way; otherwise the one in `focus`."""
    for seats in (desk.seats, [desk.seats[focus]]):
        for style in (_LARGE, _SMALL):
            across = min(columns // (style.columns + 2), len(seats))
            if across and len(seats) // across * (style.rows + 2) + _FOOTER_LINES <= rows:
                note = desk.say("other") if len(seats) < len(desk.seats) else ""
                frames = [
                    [*_framed(desk, seat, style, note, dim), _sill(desk, seat, style, highlight)]
                    for seat in seats
                ]
                if across > 1:
                    frames = [["".join(parts) for parts in zip(*frames, strict=True)]]
                footer = [line[:columns] for line in _footer(desk)]
                return [line for frame in frames for line in frame] + footer
    least = (_SMALL.columns + 2, _SMALL.rows + 2 + _FOOTER_LINES)
    return textwrap.wrap(desk.say("too_small", *least), max(columns, 1))[:rows]


def _framed(
    desk: Desk, seat: Seat, style: Style, note: str, dim: Callable[[str], str]
) -> list[str]:
    handheld, width = seat.handheld, style.columns
    if seat.covered or not handheld.on:
        words = desk.say("covered" if seat.covered else "off")
        inside = [""] * (style.rows // 2 - 1) + [words.center(width)]
    elif handheld.crash:
        lines = handheld.crash.splitlines()
        inside = [part for line in lines for part in textwrap.wrap(line, width)][-style.rows :]
    else:
        inside = style.draw(handheld.oled.pages())
        if handheld.oled.contrast < _DIM_BELOW:
            inside = [dim(line) for line in inside]
    title = f" {desk.say('player', seat.number)} {'LED ' * handheld.led}"
    note = f" {note} " if note else ""
    inside = inside + [""] * (style.rows - len(inside))
    return [
        f"┌─{title:─<{width - 2 - len(note)}}{note}─┐",
        *(f"│{line:{width}}│" for line in inside),
    ]


def _sill(desk: Desk, seat: Seat, style: Style, highlight: Callable[[str], str]) -> str:
    """The bottom of the frame, which names the key below each Ⓐ and Ⓑ on the screen."""
    prompts, width = seat.prompts, style.columns
    keys = {name: _key(desk, name, seat.number - 1) for name in "ab"}
    if name := prompts.reminder:
        labels = [(width // 2, f" {desk.say('not_that_key', name.upper())} {keys[name]} ")]
    else:
        labels = sorted(
            (x * width // WIDTH, f" {name.upper()} = {keys[name]} ")
            for name, (x, _) in prompts.places.items()
        )
    line, used = "", 0
    to_come = sum(len(label) + 1 for _, label in labels)
    for middle, label in labels:
        start = min(max(middle - len(label) // 2, used + 1), width - to_come)
        line += "─" * (start - used) + highlight(label)
        used, to_come = start + len(label), to_come - len(label) - 1
    return f"└{line}{'─' * (width - used)}┘"


def _key(desk: Desk, action: str, seat: int) -> str:
    name = KEYS[Control(seat, action)][0]
    return {"return": desk.say("enter"), "escape": "Esc"}.get(name, name.capitalize())


def _footer(desk: Desk) -> list[str]:
    say = desk.say

    def key(action: str, seat: int = 0) -> str:
        return _key(desk, action, seat)

    def pair(action: str) -> str:
        return "/".join(key(action, seat) for seat in range(len(desk.seats)))

    crosses = ["".join(map(key, ("up", "left", "down", "right"))), say("arrows")]
    players = [
        f" {seat % len(desk.seats) + 1}: {cross:6} {say('move')}   {key('a', seat):>5} = A   "
        f"{key('b', seat):>9} = B   {key('hold', seat)} = {say('hold')}"
        for seat, cross in enumerate(crosses)
    ]
    tools = [f"{pair(name)} {say(name).lower()}" for name in ("cover", "power")]
    tools += [f"{key(name)} {say(name).lower()}" for name in ("cable", "picture", "quit")]
    return [*players, " " + "   ".join(tools), " " + desk.notice]
