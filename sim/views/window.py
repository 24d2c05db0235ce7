"""The window: keys and clicks in, the desk's picture and sound out."""

import io

from sim.handheld import BUTTONS
from sim.views.canvas import Canvas
from sim.views.controllers import Controllers
from sim.views.controls import Control
from sim.views.desk import Desk
from sim.views.keyboard import control_of, key_labels
from sim.views.layout import Layout
from sim.views.painter import Painter, appearance
from sim.views.sdl import pygame
from sim.views.speaker import Speaker

_FRAMES_PER_SECOND = 60
_MOUSE = "mouse"
_LETTERS = {pygame.K_a: "a", pygame.K_b: "b"}
_SPOILERS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.KEYMAPCHANGED)


class Window:
    def __init__(self, desk: Desk) -> None:
        """The display must be open already."""
        self.desk = desk
        self.layout = Layout(len(desk.seats))
        self.open = True
        pygame.font.init()
        pygame.display.set_caption(
            "Battaglia Navale" + (f" ({desk.port.name})" if desk.port else "")
        )
        width, height = self.layout.page
        across, down = pygame.display.get_desktop_sizes()[0]
        scale = max(min(1, (across - 20) / width, (down - 100) / height), 0.5)
        size = (round(width * scale), round(height * scale))
        self.canvas = Canvas(pygame.display.set_mode(size, pygame.RESIZABLE), self.layout.page)
        pygame.key.stop_text_input()  # Or holding a letter offers its accents on macOS.
        self._speaker = Speaker()
        self._controllers = Controllers(desk)
        self._fingers: dict[object, Control] = {}  # Whatever is down: keys, mouse and controllers.
        self._on_controllers: set[tuple[int, str]] = set()
        self._shown: object = None

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.open:
            self.frame(clock.tick(_FRAMES_PER_SECOND))

    def frame(self, elapsed_ms: int) -> None:
        for event in pygame.event.get():
            self._handle(event)
            self._follow_controllers()
        self.desk.advance(elapsed_ms)
        for voice, seat in enumerate(self.desk.seats):
            self._speaker.sound(voice, seat.handheld.tone_hertz)
        self.desk.print_reports()
        if (latest := appearance(self.desk)) != self._shown:
            self._shown = latest
            self._draw()

    def _draw(self) -> None:
        surface = pygame.display.get_surface()
        assert surface
        if surface is not self.canvas.surface or surface.get_size() != self.canvas.size:
            self.canvas = Canvas(surface, self.layout.page)
        Painter(self.desk, self.layout, self.canvas, key_labels(self.desk.say)).paint()
        pygame.display.flip()

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.open = False
        elif event.type == pygame.KEYDOWN:
            self._press(getattr(event, "scancode", 0) or event.key, control_of(event))
            self.desk.typed(_LETTERS.get(event.key, ""))
        elif event.type == pygame.KEYUP:
            self._release(getattr(event, "scancode", 0) or event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._release(_MOUSE)
            self._press(_MOUSE, self.layout.control_at(self.canvas.on_page(event.pos)))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(_MOUSE)
        elif event.type == pygame.WINDOWFOCUSLOST:  # The releases will go to another window.
            for finger in list(self._fingers):
                self._release(finger)
        elif event.type in _SPOILERS:
            self._shown = None
        else:
            self._controllers.handle(event)

    def _follow_controllers(self) -> None:
        before, self._on_controllers = self._on_controllers, self._controllers.held()
        for finger in before - self._on_controllers:
            self._release(finger)
        for finger in sorted(self._on_controllers - before):
            self._press(finger, Control(*finger))
        for seat in self.desk.seats:
            seat.on_controller &= bool(seat.controller)

    def _press(self, finger: object, control: Control | None) -> None:
        if control is None or finger in self._fingers:
            return
        control = self._fingers[finger] = control._replace(seat=control.seat % len(self.desk.seats))
        seat, action = self.desk.seats[control.seat], control.action
        if action in BUTTONS:
            seat.button(action, True)
            seat.on_controller = finger in self._on_controllers
        elif action == "swap":
            self._controllers.swap()
        elif action == "picture":
            png = io.BytesIO()
            pygame.image.save(self.canvas.surface, png, "png")
            self.desk.keep_picture(png.getvalue())
        elif action == "quit":
            self.open = False
        else:
            self.desk.act(action, seat)

    def _release(self, finger: object) -> None:
        control = self._fingers.pop(finger, None)
        if control and control.action in BUTTONS and control not in self._fingers.values():
            self.desk.seats[control.seat].button(control.action, False)


def play(desk: Desk) -> None:
    try:
        Window(desk).run()
    finally:
        pygame.quit()
