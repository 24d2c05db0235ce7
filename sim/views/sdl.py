"""pygame, without its banner and without the chatter of the drivers that it tries."""

import contextlib
import os
import sys
from collections.abc import Iterator

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame  # noqa: E402
from pygame._sdl2 import controller  # noqa: E402

__all__ = ["controller", "hushed", "open_display", "pygame"]

_UNSEEN = ("dummy", "offscreen", "evdev")


@contextlib.contextmanager
def hushed() -> Iterator[None]:
    """ALSA and Wayland write their complaints straight to the descriptor."""
    sys.stderr.flush()
    usual = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(usual, 2)
        os.close(usual)


def open_display() -> bool:
    """False if there is nowhere to show a window."""
    try:
        with hushed():
            pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver().lower()
    if driver in _UNSEEN and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        return False
    return True
