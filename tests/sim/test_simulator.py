"""The simulator is as strict as a board, and draws as Blinka does."""

import random
import re
from itertools import groupby
from pathlib import Path

import pytest

from sim.autoplay.modes import seat_players
from sim.autoplay.sitting import Sitting
from sim.drive import Drive
from sim.firmware import bitmaptools, blinka
from sim.room import Room

BITMAP = "import displayio, bitmaptools\nb = displayio.Bitmap(8, 8, 2)\n"
UART = (
    "import board, busio, time\nu = busio.UART(board.GP0, board.GP1, baudrate=115200, timeout=0)\n"
)


def run(room, *programs):
    handhelds = [room.add(drive=Drive(extra={"code.py": program})) for program in programs]
    if len(handhelds) == 2:
        room.join(*handhelds)
    room.run(1000)
    return handhelds[0]


@pytest.mark.parametrize(
    ("program", "error"),
    [
        (BITMAP + "b[8, 0] = 1", "IndexError"),
        (BITMAP + "b[0, 0] = 2", "ValueError"),
        (BITMAP + "bitmaptools.fill_region(b, 0, 0, 9, 1, 1)", "ValueError"),
        (BITMAP + "bitmaptools.blit(b, b, -1, 0)", "ValueError"),
        (UART + "import pwmio\npwmio.PWMOut(board.GP0)", "GP0 in use"),
        ("import board, busio\nbusio.UART(board.GP2, board.GP3)", "Invalid pins"),
        ("import board\nboard.SCL", "AttributeError"),
        ("import typing", "no module named 'typing'"),
        ("from random import shuffle", "ImportError"),
        ("import hashlib\nhashlib.sha256()", "AttributeError"),
        ("next(iter([]), 0)", "boards lack next"),
        ("'abc'[::-1]", "only slices with step=1"),
        ("(1, 2)[::2]", "only slices with step=1"),
        ("a = [1, 2]\na[::2] = [3]", "only slices with step=1"),
        ("a = [1, 2]\ndel a[::2]", "only slices with step=1"),
        ("open('notes.txt', 'w')", "Read-only"),
        ("exit()", "NameError"),
        (
            "def f(n):\n    return f(n - 1) if n else __import__('lib.dice')\nf(40)",
            "pystack exhausted",
        ),
    ],
)
def test_what_a_board_refuses(room, program, error):
    crash = run(room, program).crash
    assert error in crash and 'File "code.py", line' in crash


@pytest.mark.parametrize(
    ("programs", "printed"),
    [
        (
            [
                UART + "time.sleep(0.5)\nprint(u.in_waiting)",
                UART + "time.sleep(0.1)\nu.write(bytes(200))",
            ],
            "64",
        ),
        (["import terminalio\nprint(terminalio.FONT.get_glyph(ord('è')))"], "None"),
        (["import supervisor\nprint((2**29 - supervisor.ticks_ms()) // 1000)"], "65"),
        (
            [
                "import lib.dice\nprint(hasattr(lib.dice, 'mine'))",
                "import lib.dice\nlib.dice.mine = 1",
            ],
            "False",
        ),
    ],
)
def test_what_a_board_does(room, programs, printed):
    assert run(room, *programs).console[0] == printed + "\n"


def test_the_shortcut_sends_the_same_bytes_as_blinka(monkeypatch):
    def traffic():
        sent = []
        with Room(1) as room:
            handheld = room.add()
            handheld.oled.receive = sent.append
            for button in ["a"] * 3 + ["down", "a", "a", "a", "right"] + ["a", "up"] * 4:
                room.run(700)
                handheld.button(button, True)
                room.run(30)
                handheld.button(button, False)
        return sent

    quick = traffic()
    monkeypatch.setattr(blinka.displayio._tilegrid, "_fill_pixels_packed", blinka.pixel_by_pixel)
    assert len(quick) > 300
    assert traffic() == quick


def packed_bitmap(width, height):
    """A bitmap as Blinka makes it when left alone."""
    bitmap = object.__new__(blinka.displayio.Bitmap)
    blinka.packed_bitmap(bitmap, width, height, 2)
    return bitmap


def pixels_of(bitmap):
    return [bitmap[at] for at in range(bitmap.width * bitmap.height)]


def test_our_bitmaptools_paints_the_same_pixels_as_blinkas():
    import bitmaptools as blinkas

    chance = random.Random(0)
    ours, theirs = blinka.displayio.Bitmap(101, 12, 2), packed_bitmap(101, 12)
    our_source, their_source = blinka.displayio.Bitmap(70, 9, 2), packed_bitmap(70, 9)
    noise = chance.randbytes(70 * 9)
    bitmaptools.arrayblit(our_source, noise)
    for at, byte in enumerate(noise):
        their_source[at] = byte & 1
    sides = ((bitmaptools, ours, our_source), (blinkas, theirs, their_source))
    for _ in range(100):
        (x1, x2), (y1, y2) = (
            sorted(chance.sample(range(71), 2)),
            sorted(chance.sample(range(10), 2)),
        )
        x, y, ink = chance.randrange(100), chance.randrange(12), chance.randrange(2)
        skip = chance.choice([None, 0, 1])
        for tools, canvas, source in sides:
            tools.fill_region(canvas, x1, y1, x2, y2, ink)
            tools.blit(canvas, source, x, y, x1=x1, y1=y1, x2=x2, y2=y2, skip_source_index=skip)
        assert pixels_of(ours) == pixels_of(theirs)
    for ink in (1, 0):
        ours.fill(ink)
        assert set(pixels_of(ours)) == {ink}


def test_every_unplug_that_is_counted_lasts(room, monkeypatch):
    players = seat_players("naval-cable", [room.add(), room.add()], rules="quick")
    sitting = Sitting(room, players, unplugs=20)
    plugged, advance = [], room.run

    def watch(duration_ms):
        plugged.extend([sitting.cable.plugged] * (duration_ms // 10))
        advance(duration_ms)

    monkeypatch.setattr(room, "run", watch)
    sitting.play()
    gaps_ms = [10 * len(list(steps)) for up, steps in groupby(plugged) if not up]
    assert len(gaps_ms) == sitting.injected["unplugs"] == 20
    assert min(gaps_ms) >= 490


def test_the_pcs_ctrl_c_is_not_swallowed_by_the_handheld_that_is_running(room):
    room.add(drive=Drive(extra={"code.py": "raise KeyboardInterrupt"}))
    with pytest.raises(KeyboardInterrupt):
        room.run(1000)


def test_a_list_takes_a_step_in_a_slice(room):
    handheld = run(room, "print([1, 2, 3][::-1][::2], list(range(5)[::2]), 'abc'[1::1])")
    assert "[3, 1] [0, 2, 4] bc\n" in handheld.console


def test_the_simulator_imports_nothing_of_the_workshop():
    for path in (Path(__file__).parents[2] / "sim").rglob("*.py"):
        assert not re.search(r"(?m)^ *(from|import) workshop", path.read_text("utf-8")), path


def test_a_keypads_events_can_be_taken_and_cleared(room):
    program = "import board, keypad\nkeys = keypad.Keys([board.GP14], value_when_pressed=False)\n"
    handheld = run(room, program + "keys.events.clear()\nprint(keys.events.get())")
    assert "None\n" in handheld.console
