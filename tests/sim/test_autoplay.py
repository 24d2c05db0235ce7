"""The player who sees only the screen."""

from playing import Child
from sim.autoplay.modes import seat_players


class Slides:
    def __init__(self):
        self.showing = b""
        self.pressed = []

    def pages(self):
        return self.showing

    def button(self, name, pressed):
        self.pressed += [name] * pressed


def test_half_a_picture_menu_is_not_taken_for_an_item(room):
    child = Child(room).open().until("hint_choose")
    before = bytes(child.handheld.pages())
    after = bytes(child.tap("right").handheld.pages())
    slides = Slides()
    (player,) = seat_players("solar-alone", [slides])
    for slides.showing in [after[:512] + before[512:]] * 3 + [after] * 10:
        player.beat()
    assert slides.pressed == ["a"]
