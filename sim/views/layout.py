"""Where everything lies on the window's page. Drawing and clicking both read it."""

from sim.views.canvas import Point, Rect, square
from sim.views.controls import Control

_BODY = (560, 526)
_PITCH = 660
_BUTTONS = {
    "up": ((130, 403), 44),
    "down": ((130, 491), 44),
    "left": ((86, 447), 44),
    "right": ((174, 447), 44),
    "b": ((368, 438), 72),
    "a": ((478, 418), 72),
}


class Layout:
    def __init__(self, seats: int) -> None:
        self.page = (1260 if seats == 2 else 800, 650)  # Fits 1366x768, with a title and task bar.
        self.bodies = [Rect((20 + seat * _PITCH, 16), _BODY) for seat in range(seats)]
        self.screens = [Rect(body.x + 24, body.y + 58, 512, 256) for body in self.bodies]
        self.badges = [Rect(body.x + 148, body.y + 10, 170, 32) for body in self.bodies]
        self.cable = Rect(self.bodies[0].right, 330, 100, 130)
        self.notice = (self.page[0] / 2, 626)
        self.controls: dict[Control, Rect] = {}
        for seat, body in enumerate(self.bodies):
            for name, (centre, side) in _BUTTONS.items():
                self.controls[Control(seat, name)] = square(centre, side).move(body.topleft)
            left = 20 if seat == 0 else body.right - 298
            self.controls[Control(seat, "cover")] = Rect(left, 562, 140, 40)
            self.controls[Control(seat, "power")] = Rect(left + 148, 562, 150, 40)
        left = 398 if seats == 2 else 326
        self.controls[Control(0, "cable")] = Rect(left, 562, 222, 40)
        self.controls[Control(0, "picture")] = Rect(left + 230, 562, 116, 40)
        self.controls[Control(0, "quit")] = Rect(left + 354, 562, 110, 40)

    def control_at(self, point: Point) -> Control | None:
        areas = [*self.controls.items(), (Control(0, "cable"), self.cable)]
        areas += [(Control(seat, "cover"), screen) for seat, screen in enumerate(self.screens)]
        areas += [(Control(seat, "swap"), badge) for seat, badge in enumerate(self.badges)]
        return next((control for control, rect in areas if rect.collidepoint(point)), None)
