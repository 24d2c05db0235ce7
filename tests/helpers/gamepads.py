"""SDL's virtual devices, which reach the window by the same road as a controller on USB."""

import ctypes
from pathlib import Path

import pytest

from sim.views.sdl import pygame

_GAME_CONTROLLER, _UNKNOWN = 1, 0


def _sdl():
    """The copy of SDL that pygame's wheel has brought, and has loaded already."""
    package = Path(pygame.__file__).parent
    patterns = ("../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll")
    found = [path for pattern in patterns for path in package.glob(pattern)]
    if not found:
        pytest.skip("this pygame has no SDL of its own")
    sdl = ctypes.CDLL(str(found[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class Gamepad:
    def __init__(self, player, known=True):
        """Plugs it in, and lets the window notice. SDL names the buttons of a `known` one."""
        self._sdl = sdl = _sdl()
        kind = _GAME_CONTROLLER if known else _UNKNOWN
        index = sdl.SDL_JoystickAttachVirtual(kind, 6, 15, int(not known))
        self._joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        self._id = sdl.SDL_JoystickInstanceID(self._joystick)
        player.wait(100)

    def button(self, name, pressed):
        number = name if isinstance(name, int) else getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, number, pressed)
        pygame.event.pump()

    def tap(self, name):
        self.button(name, True)
        self.button(name, False)

    def stick(self, x, y, first_axis=0):
        for axis, tilt in enumerate((x, y), first_axis):
            self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(tilt * 32_767))
        pygame.event.pump()

    def hat(self, directions):
        self._sdl.SDL_JoystickSetVirtualHat(self._joystick, 0, directions)
        pygame.event.pump()

    def pull(self):
        sdl = self._sdl
        ids = [sdl.SDL_JoystickGetDeviceInstanceID(at) for at in range(sdl.SDL_NumJoysticks())]
        sdl.SDL_JoystickDetachVirtual(ids.index(self._id))
        sdl.SDL_JoystickClose(self._joystick)
