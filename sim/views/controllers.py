"""Game controllers: one for each handheld, plugged in and pulled out at any time.

SDL knows most models, and names their buttons. Any other is read as a plain joystick.
"""

import contextlib
from dataclasses import dataclass, field

from sim.views.desk import Desk
from sim.views.sdl import controller, hushed, pygame

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "hold",
}
_PLAIN_BUTTONS = {0: "a", 1: "b"}
_HAT = {(0, 1): "up", (0, -1): "down", (-1, 0): "left", (1, 0): "right"}
# A stick must come well back before it lets go, or a trembling thumb would press again and again.
_PUSHED, _LET_GO = 0.55, 0.35
_FULL_TILT = 32_768


@dataclass
class Pad:
    device: "controller.Controller | pygame.joystick.JoystickType"  # Dropping it would close it.
    name: str
    seat: int | None = None
    down: dict[object, str] = field(default_factory=dict)  # What each part of it is pressing.
    stick: list[float] = field(default_factory=lambda: [0.0, 0.0])

    @property
    def known(self) -> bool:
        return isinstance(self.device, controller.Controller)

    def feel(self, event: pygame.Event) -> None:
        # SDL reports a known model twice, the second time as a plain joystick.
        match self.known, event.type:
            case (True, pygame.CONTROLLERBUTTONDOWN) | (False, pygame.JOYBUTTONDOWN):
                names = _BUTTONS if self.known else _PLAIN_BUTTONS
                self.down[event.button] = names.get(event.button, "")
            case (True, pygame.CONTROLLERBUTTONUP) | (False, pygame.JOYBUTTONUP):
                self.down[event.button] = ""
            case (True, pygame.CONTROLLERAXISMOTION) | (False, pygame.JOYAXISMOTION):
                if event.axis < 2:
                    self.stick[event.axis] = event.value / (_FULL_TILT if self.known else 1)
                    self.down["stick"] = self._lean()
            case False, pygame.JOYHATMOTION if not all(event.value):  # A diagonal changes nothing.
                self.down["hat"] = _HAT.get(event.value, "")

    def _lean(self) -> str:
        """One direction at a time: a push is never quite straight."""
        x, y = self.stick
        tilts = {"left": -x, "right": x, "up": -y, "down": y}
        before, most = self.down.get("stick", ""), max(tilts, key=tilts.__getitem__)
        if before and tilts[before] > max(_LET_GO, tilts[most] / 2):
            return before
        return most if tilts[most] > _PUSHED else ""


class Controllers:
    def __init__(self, desk: Desk) -> None:
        """Those that are plugged in already arrive as events, like the rest."""
        self._desk = desk
        self._pads: dict[int, Pad] = {}
        with contextlib.suppress(pygame.error), hushed():  # The keyboard still works.
            pygame.joystick.init()
            controller.init()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            with contextlib.suppress(pygame.error):  # It has gone again, or may not be opened.
                self._plug(event.device_index)
        elif pad := self._pads.get(getattr(event, "instance_id", -1)):
            if event.type == pygame.JOYDEVICEREMOVED:
                self._pull(self._pads.pop(event.instance_id))
            else:
                pad.feel(event)
                if event.type == pygame.JOYBUTTONDOWN and pad.seat is None:
                    self._seat(pad)

    def held(self) -> set[tuple[int, str]]:
        """Each seat and action that a controller is pressing."""
        return {
            (pad.seat, action)
            for pad in self._pads.values()
            for action in pad.down.values()
            if action and pad.seat is not None
        }

    def swap(self) -> None:
        for pad in self._pads.values():
            if pad.seat is not None:
                pad.seat = (pad.seat + 1) % len(self._desk.seats)
                pad.down.clear()
        self._label_seats()

    def _plug(self, index: int) -> None:
        joystick = pygame.joystick.Joystick(index)
        if joystick.get_instance_id() in self._pads:
            return
        device = controller.Controller(index) if controller.is_controller(index) else joystick
        name = " ".join((joystick.get_name() or "").split()) or "Controller"
        pad = self._pads[joystick.get_instance_id()] = Pad(device, name)
        if pad.known:
            self._seat(pad)
        else:  # Some mice and keyboards pose as joysticks, and must not take a player's place.
            self._desk.announce(self._desk.say("controller_unknown", name))

    def _seat(self, pad: Pad) -> None:
        desk = self._desk
        pad.seat = next((at for at, seat in enumerate(desk.seats) if not seat.controller), None)
        if pad.seat is None:
            desk.announce(desk.say("controller_spare"))
        else:
            desk.announce(desk.say("controller_for", desk.seats[pad.seat].number))
        self._label_seats()

    def _pull(self, pad: Pad) -> None:
        if pad.seat is not None:
            desk = self._desk
            desk.announce(desk.say("controller_gone", desk.seats[pad.seat].number))
        pad.device.quit()
        self._label_seats()

    def _label_seats(self) -> None:
        names = {pad.seat: pad.name for pad in self._pads.values()}
        for at, seat in enumerate(self._desk.seats):
            seat.controller = names.get(at, "")
