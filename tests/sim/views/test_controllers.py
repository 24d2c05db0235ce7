"""Game controllers in the real window. None is physical: see gamepads.py."""

import pytest

from gamepads import Gamepad
from sim.views.sdl import pygame
from window_player import playing


@pytest.fixture
def player():
    with playing("--language", "en") as player:
        yield player


def held(player):
    player.wait(100)
    return [handheld.pressed for handheld in player.handhelds]


def owners(player):
    player.wait(100)
    return [bool(seat.controller) for seat in player.desk.seats]


def badge(player, seat):
    area = player.window.layout.badges[seat]
    return pygame.image.tobytes(pygame.display.get_surface().subsurface(area), "RGB")


def test_two_controllers_play_from_power_on_to_a_shot(player):
    pads = Gamepad(player), Gamepad(player)
    for _ in range(9):
        if not player.duel(0):
            for pad in pads:
                pad.tap("A")
            player.wait(1000)
    player.wait(6000)
    pads[0 if player.duel(0).may_fire(0) else 1].tap("A")
    player.wait(2500)
    assert [player.duel(seat).shots() for seat in (0, 1)] == [1, 1]


def test_each_button_works_its_own_handheld_only(player):
    _, second = Gamepad(player), Gamepad(player)
    for name in ("DPAD_UP", "DPAD_DOWN", "DPAD_LEFT", "DPAD_RIGHT", "B", "A"):
        second.button(name, True)
        assert held(player) == [set(), {name.removeprefix("DPAD_").lower()}]
        second.button(name, False)
        assert held(player) == [set(), set()]
    second.button("X", True)
    second.stick(1, 1, first_axis=2)
    assert held(player) == [set(), set()]
    second.tap("START")
    player.wait(700)
    assert held(player) == [set(), {"b"}]


@pytest.mark.parametrize("known", [True, False])
def test_a_stick_presses_one_arrow_once_however_it_trembles(player, known):
    pad = Gamepad(player, known)
    pad.tap(5)  # A plain joystick joins at a press.
    pad.stick(0.3, -0.3)
    assert held(player)[0] == set()
    for x, y in ((0.6, 0), (0.5, 0.1), (0.6, 0.3), (0.7, 0.75), (0.4, 0.2)):
        pad.stick(x, y)
        assert held(player)[0] == {"right"}
    assert len(player.handhelds[0].button_changes) <= 1
    for x, y, arrows in ((0.1, 1, {"down"}), (-1, 0, {"left"}), (0, -1, {"up"}), (0, -0.2, set())):
        pad.stick(x, y)
        assert held(player)[0] == arrows


def test_pulling_one_out_releases_only_what_it_alone_was_holding(player):
    first, second = Gamepad(player), Gamepad(player)
    first.button("B", True)
    first.button("DPAD_UP", True)
    first.stick(-1, 0)
    second.button("DPAD_DOWN", True)
    player.key(pygame.KEYDOWN, "W")
    assert held(player) == [{"b", "up", "left"}, {"down"}]
    first.pull()
    assert held(player) == [{"up"}, {"down"}]
    assert player.desk.notice == "Player 1's controller is unplugged"
    Gamepad(player).button("DPAD_RIGHT", True)
    assert held(player) == [{"up", "right"}, {"down"}]


def test_the_window_says_whose_it_is_and_a_click_passes_it_on(player):
    bare = [badge(player, seat) for seat in (0, 1)]
    pad = Gamepad(player)
    pad.button("DPAD_UP", True)
    assert owners(player) == [True, False] and "player 1" in player.desk.notice
    assert badge(player, 0) != bare[0] and badge(player, 1) == bare[1]
    where = player.window.layout.badges[0].center
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=where))
    assert held(player) == [set(), set()]
    assert badge(player, 0) == bare[0] and badge(player, 1) != bare[1]
    pad.button("DPAD_DOWN", True)
    assert held(player) == [set(), {"down"}]
    pad.pull()
    assert owners(player) == [False, False] and badge(player, 1) == bare[1]


def test_a_third_waits_for_a_free_handheld(player):
    _, second, third = Gamepad(player), Gamepad(player), Gamepad(player)
    third.button("DPAD_UP", True)
    assert held(player) == [set(), set()] and "too many" in player.desk.notice
    third.button("DPAD_UP", False)
    second.pull()
    assert owners(player) == [True, False]
    third.button("B", True)
    assert held(player) == [set(), {"b"}]


def test_a_plain_joystick_joins_at_its_first_press(player):
    pad = Gamepad(player, known=False)
    pad.stick(1, 0)
    assert owners(player) == [False, False] and held(player) == [set(), set()]
    assert "press a button" in player.desk.notice
    pad.stick(0, 0)
    pad.button(0, True)
    pad.button(1, True)
    pad.hat(pygame.HAT_UP)
    pad.hat(pygame.HAT_RIGHTUP)
    assert held(player) == [{"a", "b", "up"}, set()]
    pad.hat(pygame.HAT_CENTERED)
    pad.button(0, False)
    assert held(player) == [{"b"}, set()]
    pad.pull()
    assert held(player) == [set(), set()]


def test_one_that_is_gone_before_it_is_opened_or_is_announced_twice_does_no_harm(player):
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=7))
    assert owners(player) == [False, False]
    Gamepad(player)
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    assert owners(player) == [True, False]


def test_the_keyboard_works_where_controllers_cannot(monkeypatch):
    def refuse():
        raise pygame.error("no joystick driver")

    monkeypatch.setattr(pygame.joystick, "init", refuse)
    with playing() as player:
        player.key(pygame.KEYDOWN, "W")
        assert held(player) == [{"up"}, set()]
