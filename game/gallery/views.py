"""One item on the screen: its name and line above, its file below, and six rows between."""

from __future__ import annotations

from game import ui
from game.checks.spaces import space_of
from game.gallery.files import PICTURES, TUNES
from game.home.game_list import BUILT_IN
from game.sprites import picture_of
from lib.tunes import Tunes

if False:  # Only for annotations.
    from game.gallery.files import OpenFile
    from game.kit import Kit
    from lib.hardware import Flow, Screen

_FRAME_MS = 250
_DIGITS = "0123456789"
_BOAT = ["...#...", "...##..", "...###.", "...#...", "#######", ".#####."]
_MOST_NOTES = 200  # A longer tune plays on, but no more of it is drawn.


def show(app: Kit, file: OpenFile, at: int, playing: bool) -> Flow[int]:
    """Until a key, which it returns. A press of A turns `playing` on and off."""
    app.screen.fill(0, 0, 128, 64, 0)
    if file.kind == PICTURES:
        return _picture(app, file, at, playing)
    if file.kind == TUNES:
        return _tune(app, file, at)
    return _text(app, file, at, playing)


def shortened(screen: Screen, path: str, width: int) -> str:
    """Without as many of its first folders as do not fit."""
    while "/" in path and screen.width_of(path) > width:
        path = path.partition("/")[2]
    return path


def _label(app: Kit, file: OpenFile, at: int, hint: str, mark: str = "") -> None:
    screen = app.screen
    name, line = file.place(at)
    place = app.say("side_line", line)
    if screen.width_of(mark + name + " " + place) > 128:
        place = ":" + str(line)
    left = 128 - screen.width_of(place)
    screen.text(mark + name, 0, 0, left - 1)
    screen.text(place, left, 0, 128 - left)
    left = 127 - screen.width_of(hint)
    screen.text(shortened(screen, file.path, left - 2), 0, 56, left)
    if hint:
        screen.text(hint, left, 56, 128 - left)


def _arrows(screen: Screen) -> None:
    screen.text("←", 0, 24, 7)
    screen.text("→", 121, 24, 7)


def _picture(app: Kit, file: OpenFile, at: int, playing: bool) -> Flow[int]:
    screen = app.screen
    name, rows = file.place(at)[0], file.rows(at)
    stem = name.rstrip(_DIGITS)
    names = (file.place(other)[0] for other in range(len(file) if name != stem else 0))
    frames = [other for other, each in enumerate(names) if each.rstrip(_DIGITS) == stem != each]
    tall = len(rows) > 48
    if not (playing and tall):  # A tall one then has the whole screen.
        _label(app, file, at, "Ⓐ" if tall else "Ⓐ►" if len(frames) > 1 else "")
    while True:
        _draw(screen, rows, 64 if playing and tall else 48)
        if not (playing and len(frames) > 1):
            return (yield from ui.key())
        left_ms = _FRAME_MS
        while left_ms > 0:
            if key := (yield):
                return key
            left_ms -= app.elapsed_ms
        at = frames[(frames.index(at) + 1) % len(frames)]
        rows = file.rows(at)


def _draw(screen: Screen, rows: list[str], room: int) -> None:
    """In its true size, and beside that as large as it can be."""
    rows = [row[:128] for row in rows[:room]]
    width, height = len(rows[0]), len(rows)
    scale = min(48 // height, (120 - width) // width, 8)
    enlarged = 6 + width * scale if scale > 1 else 0
    left = (128 - width - enlarged) // 2
    screen.fill(0, 32 - room // 2, 128, room, 0)
    if left > 8:
        _arrows(screen)
    screen.stamp(picture_of(screen, rows), left, 32 - (height + 1) // 2)
    if scale > 1:
        _enlarge(screen, rows, scale, left + width + 6, 32 - (height * scale + 1) // 2)


def _enlarge(screen: Screen, rows: list[str], scale: int, x: int, y: int) -> None:
    """From four times up, pixels stand apart and a dark one is a dot, as in the file."""
    gap = int(scale > 3)
    blank, lit = b"." * scale, b"#" * (scale - gap) + b"." * gap
    middle = (scale - 1) // 2
    for row in rows:
        pixels = row.encode().replace(b".", blank).replace(b"#", lit)  # Quicker than a str.
        screen.stamp(screen.picture(len(pixels), scale - gap, pixels * (scale - gap)), x, y)
        for column in range(len(row) * gap):
            screen.fill(x + column * scale + middle, y + middle, 1, 1, 1)
        y += scale


def _tune(app: Kit, file: OpenFile, at: int) -> Flow[int]:
    """A boat hops from note to note. It sounds even with the sound off: the child asked for it."""
    screen = app.screen
    name = file.place(at)[0]
    bars = _bars(file.score, name)
    boat = picture_of(screen, _BOAT)
    for x, y, width in bars:
        screen.fill(x, y, width, 1, 1)
    _label(app, file, at, "Ⓐ►")
    _arrows(screen)
    screen.text(" ".join(file.rows(at))[:40], 0, 48, 128, centred=True)
    struck = drawn = 0

    def tone(hertz: int) -> None:
        nonlocal struck
        app.handheld.tone(hertz)
        struck += bool(hertz)

    tunes = Tunes(tone, file.score)
    tunes.play(name)
    left = top = 8  # Of the boat.
    while not (key := (yield)):
        tunes.advance(app.elapsed_ms)
        if drawn < min(struck, len(bars)):
            screen.fill(left, top, 7, 6, 0)
            for number, (x, y, width) in enumerate(bars):
                if number == drawn or x < left + 7 and left < x + width:
                    screen.fill(x, y, width, 3 if number <= drawn else 1, 1)
            x, y, width = bars[drawn]
            left, top, drawn = min(max(x + (width - 7) // 2, 8), 113), y - 6, drawn + 1
            screen.stamp(boat, left, top)
    tunes.hush()
    return key


def _bars(score: bytes, name: str) -> list[tuple[int, int, int]]:
    """Each note's x, y and width, from playing the tune in silence and at once."""
    changes: list[tuple[int, int]] = []  # When, and to how many semitones up; 0 is silence.
    now_ms = 0

    def note(hertz: int) -> None:
        semitones, hertz = 0, hertz * 64
        while hertz > 1000:
            semitones, hertz = semitones + 1, hertz * 185 // 196
        changes.append((now_ms, semitones))

    tunes = Tunes(note, score)
    tunes.play(name)
    while now_ms < changes[-1][0] + 8000 and len(changes) < _MOST_NOTES:
        now_ms += 20
        tunes.advance(20)
    pitches = [pitch for _, pitch in changes if pitch] or [0]
    twice_middle, span = max(pitches) + min(pitches), max(max(pitches) - min(pitches), 10)
    length_ms = max(changes[-1][0], 600)
    xs = [64 + 108 * (2 * when - changes[-1][0]) // (2 * length_ms) for when, _ in changes]
    return [
        (xs[at], 29 - 14 * (2 * pitch - twice_middle) // span, max(xs[at + 1] - xs[at] - 1, 1))
        for at, (_, pitch) in enumerate(changes[:-1])
        if pitch
    ]


def _text(app: Kit, file: OpenFile, at: int, whole: bool) -> Flow[int]:
    """Inside a dotted frame as large as its space in the game. What sticks out would be lost."""
    screen = app.screen
    # Somebody's own game may put its words where it likes.
    own = file.path.count("/") > 1 and file.path.split("/")[1] not in BUILT_IN
    width, room, large = space_of(file.place(at)[0])
    if own and width < 128:
        width, room = 128, 3 if large else 6
    lines = [line.replace("{}", "1") for line in file.rows(at)]
    widths = [screen.width_of(line, large) for line in lines]
    verdict = "lines" if len(lines) > room else "wide" if max(widths) > width else "fits"
    pitch = 16 if large else 8
    rows = max(room, len(lines)) * pitch // 8
    tall = len(lines) * pitch > 48
    whole = whole and tall
    left, end = (128 - width) // 2, 64
    top = 8 + (5 - rows) // 2 * 8 if rows < 5 else 0
    if not whole:
        _label(app, file, at, "Ⓐ" * tall, "✓" if verdict == "fits" else "×")
        top, end = top + 8, 56
        _frame(screen, left - 2, max(top - 2, 8), left + width + 1, min(top + room * pitch + 1, 55))
    for line, used in zip(lines, widths):
        if line and top + pitch <= end:
            x = min(left + max(width - used, 0) // 2, max(128 - used, 0))
            screen.text(line, x, top, min(used, 128 - x), large=large)
        top += pitch
    if top <= 48:
        screen.text(app.say("say_" + verdict), 0, 48, 128, centred=True)
    return ui.key()


def _frame(screen: Screen, left: int, top: int, right: int, bottom: int) -> None:
    across = range(max(left, 0), min(right + 1, 128), 3)
    for x in across if top > 8 else ():  # A whole page has its labels there.
        screen.fill(x, top, 1, 1, 1)
        screen.fill(x, bottom, 1, 1, 1)
    for y in range(top, bottom, 2):
        screen.fill(max(left, 0), y, 1, 1, 1)
        screen.fill(min(right, 127), y, 1, 1, 1)
