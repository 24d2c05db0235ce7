"""The window's keys go by place, not by letter, so that W A S D is a cross on any keyboard."""

from sim.views.controls import CONTROLS, KEYS, Control
from sim.views.sdl import pygame
from sim.views.words import Words

_SCANCODES = {name: getattr(pygame, f"KSCAN_{name.upper()}") for name in CONTROLS}
_CONTROLS = {_SCANCODES[name]: control for name, control in CONTROLS.items()}


def control_of(event: pygame.Event) -> Control | None:
    # On-screen keyboards may give a letter and no place.
    return _CONTROLS.get(getattr(event, "scancode", 0) or _scancode_of(event.key))


def key_labels(say: Words) -> dict[Control, str]:
    """What is printed on each control's key, in the layout now in use."""
    letters = {_scancode_of(ord(letter)): letter for letter in "abcdefghijklmnopqrstuvwxyz,.;'"}
    words = {"return": say("enter"), "backspace": "Backspace", "escape": "Esc"}
    labels = {}
    for control, (name, *_) in KEYS.items():
        if len(name) == 1:
            labels[control] = letters.get(_SCANCODES[name], name).upper()
        else:
            labels[control] = words.get(name, name)
    return labels


def _scancode_of(key: int) -> int:
    # pygame exposes SDL's keymap only through this tuple, which is indexed by key.
    return int(pygame.key.ScancodeWrapper(range(512))[key])  # type: ignore[arg-type]
