"""Presses and releases become keys."""

from collections import deque

import pytest

from lib.keys import DOWN, HOLD_B, LEFT, RIGHT, UP, A, B, Keys

FRAME_MS = 10


class Buttons:
    def __init__(self):
        self._changes = deque()
        self._keys = Keys(lambda: self._changes.popleft() if self._changes else 0)

    def press(self, button, then_ms):
        """The keys of the time that follows, by the millisecond at which each came."""
        self._changes.append(button)
        keys = {at_ms: self._keys.read(FRAME_MS) for at_ms in range(0, then_ms, FRAME_MS)}
        return {at_ms: key for at_ms, key in keys.items() if key}

    def release(self, button, then_ms):
        return self.press(-button, then_ms)


@pytest.mark.parametrize("arrow", [UP, DOWN, LEFT, RIGHT])
def test_a_held_arrow_repeats_after_a_pause_until_it_is_let_go(arrow):
    buttons = Buttons()
    assert buttons.press(arrow, 700) == dict.fromkeys([0, 350, 460, 570, 680], arrow)
    assert buttons.release(arrow, 2000) == {}


@pytest.mark.parametrize("arrow", [UP, DOWN, LEFT, RIGHT])
def test_a_stuck_arrow_stops_repeating_after_eight_seconds(arrow):
    assert 7800 < max(Buttons().press(arrow, 60_000)) < 8000


def test_the_other_buttons_work_beside_a_stuck_arrow_and_so_does_it_once_freed():
    buttons = Buttons()
    buttons.press(LEFT, 10_000)
    assert buttons.press(A, 100) == {0: A}
    assert buttons.release(A, 2000) == {}
    assert buttons.press(UP, 400) == {0: UP, 350: UP}
    assert buttons.release(UP, 2000) == buttons.release(LEFT, 100) == {}
    assert buttons.press(LEFT, 400) == {0: LEFT, 350: LEFT}


def test_a_never_repeats():
    assert Buttons().press(A, 10_000) == {0: A}


def test_b_is_either_tapped_or_held():
    buttons = Buttons()
    assert (buttons.press(B, 500), buttons.release(B, 1000)) == ({}, {0: B})
    assert (buttons.press(B, 10_000), buttons.release(B, 1000)) == ({600: HOLD_B}, {})
