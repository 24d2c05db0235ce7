"""Somebody at the simulator's window, who sees its pixels and works its keys and the mouse."""

import argparse
import contextlib

from sim.views.controls import Control
from sim.views.desk import Desk
from sim.views.painter import GLASS
from sim.views.sdl import controller, open_display, pygame
from sim.views.window import Window
from workshop.commands import play

FIRE = ("F", "RETURN")


class Player:
    def __init__(self, window):
        self.window = window
        self.desk = window.desk
        self.handhelds = window.desk.room.handhelds

    def wait(self, duration_ms):
        for _ in range(duration_ms // 100):
            self.window.frame(100)

    def key(self, kind, name):
        # No letter at all: only the key's place may count.
        scancode = getattr(pygame, f"KSCAN_{name}")
        pygame.event.post(pygame.Event(kind, key=0, scancode=scancode))

    def tap(self, *names, wait_ms=600):
        """Down and up again within one frame."""
        for name in names:
            self.key(pygame.KEYDOWN, name)
            self.key(pygame.KEYUP, name)
        self.wait(wait_ms)

    def click(self, seat, action):
        where = self.window.canvas.place(self.window.layout.controls[Control(seat, action)].center)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, button=1, pos=where))
        self.wait(600)

    def pixel(self, seat, x, y):
        screen = self.window.layout.screens[seat]
        where = self.window.canvas.place((screen.x + 4 * x + 2, screen.y + 4 * y + 2))
        return tuple(pygame.display.get_surface().get_at(where))[:3]

    def sees(self, seat):
        """The screen, read back from the window's own pixels."""
        return [
            "".join(".#"[self.pixel(seat, x, y) != GLASS] for x in range(128)) for y in range(64)
        ]

    def app(self, seat):
        return self.handhelds[seat].globals["app"]

    def duel(self, seat):
        return self.app(seat).book()

    def reach_battle(self):
        for _ in range(9):
            if not self.duel(0):
                self.tap(*FIRE, wait_ms=1000)
        self.wait(3000)
        return 0 if self.duel(0).may_fire(0) else 1


@contextlib.contextmanager
def playing(*words):
    parser = argparse.ArgumentParser()
    play.arguments(parser)
    options = play.options_from(parser.parse_args(["--seed", "1", *map(str, words)]))
    assert open_display()
    try:
        with Desk(options) as desk:
            window = Window(desk)
            pygame.display.set_mode(window.layout.page, pygame.RESIZABLE)
            player = Player(window)
            player.wait(1000)
            yield player
    finally:
        controller.quit()  # pygame.quit() does this only the first time.
        pygame.quit()
